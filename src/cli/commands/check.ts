import type { Run } from '../../model/format.js';
import { GateError } from '../../model/errors.js';
import { lazy } from '../../text/lazy.js';
import type { Report } from '../../model/report.js';
import { buildReport, type Verdicts } from '../../engine/run-gate.js';
import { failsGate } from '../../model/severity.js';
import { checkFiles, contextInPassing } from '../../gate.js';
import { BlobReader } from '../../sources/git/blobs.js';
import { relativePath } from '../../sources/disk/directory.js';
import type { Repository } from '../../sources/git/process.js';
import { stagedSnapshot } from '../../sources/git/snapshot.js';
import type { Args, Options } from '../args.js';
import { invocationFor } from '../runs/invocation.js';
import { withProgress } from '../output.js';
import { deliverReport, isText } from '../render.js';
import { openWorkspace, requireRepository, startLocalRun, type Workspace } from '../runs/workspace.js';

const USUALLY_REPORTED = /handoff|\.(?:tsk|prf|prj|scn)\.xml$/i;

/** Also refuses options that choose two different things to check. */
function readsDisk({ options: { staged, base, head, all, discover }, operands }: Args): boolean {
  const chosen = Object.entries({
    '--staged': staged,
    '--base': base !== undefined,
    '--all': all,
    'a path': discover ?? operands.length > 0,
  });
  const names = chosen.flatMap(([name, isSet]) => (isSet ? name : []));
  if (names.length > 1) throw new GateError(`${names.join(' and ')} cannot be used together`);
  if (head !== undefined && base === undefined) throw new GateError('--head needs --base');
  return names.length > 0 && !staged && base === undefined;
}

/** Says so where what was checked is not what the user sees, or after --fix, not what would be committed. */
async function notingUnstagedEdits(
  verdicts: Verdicts,
  repository: Repository,
  checkedDisk: boolean,
): Promise<Verdicts> {
  const paths = verdicts.files
    .filter(({ classification }) => checkedDisk || classification !== 'CLEAN')
    .map(({ path }) => path);
  if (paths.length === 0) return verdicts;
  const edited = await (await import('../../sources/git/history.js')).editedOnDisk(repository, paths);
  const noted = new Set(paths.filter((path) => edited.has(path)));
  const note = `the working copy differs from what is staged, and the ${checkedDisk ? 'working copy was checked. Stage it before you commit.' : 'staged content was checked. If it is mended there, stage it.'}`;
  return { ...verdicts, files: verdicts.files.map((file) => (noted.has(file.path) ? { ...file, note } : file)) };
}

type ChosenRun = Run & { readonly commits?: string[] };

async function startChosenRun(
  workspace: Workspace,
  blobs: BlobReader | undefined,
  { options, operands }: Args,
): Promise<ChosenRun> {
  if (!blobs) return (await import('../runs/disk.js')).startDiskRun(workspace, options.all ? 'all' : operands, options);
  if (options.base === undefined) return startLocalRun(workspace, await stagedSnapshot(blobs), options);
  return (await import('../runs/range.js')).startRangeRun(workspace, blobs, options);
}

/** Undefined when a hook has nothing to say. */
async function reportOn(workspace: Workspace, chosen: ChosenRun, options: Options): Promise<Report | undefined> {
  const { directory, repository } = workspace;
  const isStaged = chosen.snapshot.scope === 'staged';
  const invocation = invocationFor(directory.root, isStaged);
  const run = options.fix ? await (await import('../runs/fix.js')).fixOnDisk(workspace, chosen, invocation) : chosen;

  const scan = lazy(() => contextInPassing(run));
  // Where there will be a report, git lists the repository while the files are checked.
  if (run.snapshot.targets.some(({ path }) => USUALLY_REPORTED.test(path))) scan().catch(() => undefined);
  let verdicts = await checkFiles(run, invocation, options.config && relativePath(directory.root, options.config));
  const isQuiet = (isStaged || options.discover) && isText(options) && !options.output;
  if (isQuiet && verdicts.files.length + verdicts.skipped.length === 0) return undefined;
  if (repository && isStaged) verdicts = await notingUnstagedEdits(verdicts, repository, options.fix === true);
  const context = await scan();
  const plan =
    chosen.commits &&
    (await (
      await import('./scenario.js')
    ).planForChange(workspace, run, context.contextFiles, chosen.commits, options));
  return buildReport(verdicts, { ...context, ...plan });
}

export async function check(args: Args): Promise<number> {
  const { options } = args;
  const fromDisk = readsDisk(args);
  const workspace = await openWorkspace();
  const blobs = fromDisk
    ? undefined
    : new BlobReader(requireRepository(workspace, 'to check files on disk, name them or use check --all'));
  try {
    const [{ config }, report] = await withProgress(async (onFile) => {
      const run = await startChosenRun(workspace, blobs, args);
      return [run, await reportOn(workspace, { ...run, onFile }, options)] as const;
    });
    if (!report) return 0;
    await deliverReport(report, options);
    return Number(failsGate(report.classification, options['fail-on'] ?? config.failOn));
  } finally {
    blobs?.close();
  }
}
