import { contextChecker } from '../../formats/context/names.js';
import { buildReport, judge } from '../../engine/run-gate.js';
import { failsGate } from '../../model/severity.js';
import { isBlob } from '../../model/snapshot.js';
import { listContext } from '../../gate.js';
import { painter } from '../../report/text.js';
import { renderContextText } from '../../report/text-context.js';
import type { Args } from '../args.js';
import { startDiskRun } from '../runs/disk.js';
import { invocationFor } from '../runs/invocation.js';
import { deliver, wantsColour, withProgress } from '../output.js';
import { deliverReport, isText } from '../render.js';
import { openWorkspace } from '../runs/workspace.js';

export async function context({ options }: Args): Promise<number> {
  const workspace = await openWorkspace();
  const [run, outcomes] = await withProgress(async () => {
    const started = await startDiskRun(workspace, 'all', options);
    return [started, await contextChecker.check(started, started.snapshot.targets)] as const;
  });
  const listed = await listContext(run);
  const contents = await run.snapshot.read(listed.map(({ path }) => ({ path, maxBytes: 0 })));
  const contextFiles = listed.map((file, index) => ({
    ...file,
    size: isBlob(contents[index]) ? contents[index].size : 0,
  }));
  const report = buildReport(judge(outcomes, run, invocationFor(workspace.directory.root, false)), { contextFiles });

  if (isText(options)) await deliver(renderContextText(report, painter(wantsColour(options))), options);
  else if (options.format === 'markdown')
    await deliver((await import('../../report/markdown-context.js')).renderContextMarkdown(report), options);
  else await deliverReport(report, options);
  return Number(failsGate(report.classification, options['fail-on'] ?? run.config.failOn));
}
