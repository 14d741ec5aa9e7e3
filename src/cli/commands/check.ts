import { runGate } from '../../engine/run-gate.js';
import type { Report } from '../../model/report.js';
import type { GateRequest } from '../../model/run.js';
import type { Args, Options } from '../args.js';
import { print, wantsColour, withProgress } from '../output.js';
import { deliverReport, exitCodeFor, isText, loadRenderers } from '../render.js';
import { chosenSource } from '../runs/choose.js';
import { fixOnDisk } from '../runs/fix.js';
import { notingUnstagedEdits } from '../runs/unstaged.js';
import { asking, withWorkspace, requestFor, type Workspace } from '../../workspace/workspace.js';

async function reportOn(workspace: Workspace, request: GateRequest, { fix }: Options): Promise<Report> {
  const report = fix ? await fixOnDisk(workspace, request) : (await runGate(request)).report;
  if (!workspace.repository || request.intent.subject !== 'commit') return report;
  return notingUnstagedEdits(report, workspace.repository, fix ? 'disk' : 'staged');
}

export async function check(args: Args): Promise<number> {
  const { options } = args;
  return withWorkspace(async (workspace) => {
    const source = await chosenSource(workspace, args);
    const isHook =
      (source.intent.subject === 'commit' || options.discover === true) &&
      isText(options) &&
      !options.output &&
      !options.verbose;
    const request = asking(await requestFor(workspace, source, options), {
      wantsDiffs: options.format === 'markdown',
      wantsContextList: !isHook,
    });
    const report = await withProgress((onFile) => reportOn(workspace, { ...request, onFile }, options));
    if (!isHook) {
      await deliverReport(report, workspace, options);
    } else if (report.files.length + report.skipped.length > 0) {
      const { painter, renderHook } = await loadRenderers();
      await print(renderHook(report, painter(wantsColour(options))));
    }
    return exitCodeFor(report, request, options);
  });
}
