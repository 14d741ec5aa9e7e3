import { runGate } from '../../engine/run-gate.js';
import type { ContextFile } from '../../model/report.js';
import { isBlob, type Snapshot } from '../../model/snapshot.js';
import { renderContextMarkdown } from '../../report/markdown-context.js';
import { painter } from '../../report/text.js';
import { renderContextText } from '../../report/text-context.js';
import type { Args } from '../args.js';
import { wantsColour, withProgress } from '../output.js';
import { deliverReport, exitCodeFor } from '../render.js';
import { wholeTree } from '../../workspace/disk.js';
import { asking, withWorkspace, requestFor } from '../../workspace/workspace.js';

async function withSizes(files: readonly ContextFile[], snapshot: Snapshot): Promise<ContextFile[]> {
  const contents = await snapshot.read(files.map(({ path }) => ({ path, maxBytes: 0 })));
  return files.map((file, index) => ({ ...file, size: isBlob(contents[index]) ? contents[index].size : 0 }));
}

export async function context({ options }: Args): Promise<number> {
  return withWorkspace(async (workspace) => {
    const request = asking(await requestFor(workspace, await wholeTree(workspace), options), {
      formats: ['context'],
      wantsContextList: true,
    });
    const { report } = await withProgress((onFile) => runGate({ ...request, onFile }));
    const files = await withSizes(report.context.files, request.snapshot);
    await deliverReport({ ...report, context: { files, tokens: report.context.tokens } }, options, {
      text: (sized) => renderContextText(sized, painter(wantsColour(options))),
      markdown: renderContextMarkdown,
    });
    return exitCodeFor(report, request, options);
  });
}
