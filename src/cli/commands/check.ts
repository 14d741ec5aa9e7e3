import { resolve } from 'node:path';
import { runGate } from '../../engine/run-gate.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { Report } from '../../model/report.js';
import type { GateRequest } from '../../model/run.js';
import { isBlob } from '../../model/snapshot.js';
import { readFile } from '../../sources/disk/directory.js';
import { askGit } from '../../sources/git/process.js';
import type { Args, Options } from '../args.js';
import { deliver, print, wantsColour, withProgress } from '../output.js';
import { deliverReport, exitCodeFor, isText } from '../render.js';
import { chosenSource } from '../check/source.js';
import { fixOnDisk, notingUnstagedEdits } from '../check/working-copy.js';
import { asking, withWorkspace, requestFor, type Workspace } from '../../workspace/workspace.js';

async function reportOn(workspace: Workspace, request: GateRequest, { fix }: Options): Promise<Report> {
  const report = fix ? await fixOnDisk(workspace, request) : (await runGate(request)).report;
  if (!workspace.repository || request.intent.subject !== 'commit') return report;
  return notingUnstagedEdits(report, workspace.repository, fix ? 'disk' : 'staged');
}

/** Where a team's hook manager or CI would call the gate. */
const SHARED_SETUP = ['.husky', '*lefthook*', '.pre-commit-config.yaml', '.github/workflows', '.gitlab-ci.yml'];

async function isSetUp({ repository }: Workspace): Promise<boolean> {
  if (!repository) return false;
  const [shared, hookPath = ''] = await Promise.all([
    askGit(repository, ['grep', '--untracked', '-lF', 'handoff-gate', '--', ...SHARED_SETUP]),
    askGit(repository, ['rev-parse', '--git-path', 'hooks/pre-commit']),
  ]);
  const hook = readFile(resolve(repository.root, hookPath), MAX_TEXT_BYTES);
  return shared !== undefined || (isBlob(hook) && Buffer.from(hook.bytes).includes('handoff-gate'));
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
    const checked = await withProgress((onFile) => reportOn(workspace, { ...request, onFile }, options));
    const report = { ...checked, failOn: options['fail-on'] ?? request.config.failOn };
    if (options.all && isText(options)) {
      const { painter, renderAudit } = await import('../../report/text.js');
      const audit = { program: request.invocation.program, isSetUp: await isSetUp(workspace) };
      await deliver(renderAudit(report, painter(wantsColour(options)), audit), options);
    } else if (!isHook) {
      await deliverReport(report, options);
    } else if (report.files.length + report.skipped.length > 0) {
      const { painter } = await import('../../report/text.js');
      const { renderHook } = await import('../../report/text-hook.js');
      await print(renderHook(report, painter(wantsColour(options))));
    }
    return exitCodeFor(report, request, options);
  });
}
