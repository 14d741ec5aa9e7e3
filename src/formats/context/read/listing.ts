import { TooManyFiles } from '../../../model/errors.js';
import type { ContextFile } from '../../../model/report.js';
import type { Run } from '../../../model/run.js';
import type { Entry } from '../../../model/snapshot.js';
import { oncePer } from '../../../text/lazy.js';
import { CONTEXT_WILDCARDS } from '../names.js';
import { scanContext } from './scan.js';

const entriesOf = ({ snapshot, config }: Run): Promise<readonly Entry[]> =>
  snapshot.list(config.context.include.length === 0 ? CONTEXT_WILDCARDS : undefined);

export const listContext = oncePer(async (run: Run): Promise<ContextFile[]> => scanContext(await entriesOf(run), run));

function noneIfTooMany(error: unknown): [] {
  if (!(error instanceof TooManyFiles)) throw error;
  return [];
}

/** The symbolic links that may be context, or lead to it. */
export const linksOf = async (run: Run): Promise<Entry[]> =>
  (await entriesOf(run).catch(noneIfTooMany)).filter(({ kind }) => kind === 'symlink');

/** Also the files that someone relies on, which git may ignore, or which may be missing. */
export const contextPathsOf = oncePer(async (run: Run): Promise<ReadonlySet<string>> => {
  const { reliedOn = new Set<string>() } = run.intent;
  const listed = await listContext(run).catch(noneIfTooMany);
  const named = scanContext(
    [...reliedOn].map((path) => ({ path, kind: 'file' })),
    run,
    reliedOn,
  );
  return new Set([...listed, ...named].map(({ path }) => path).sort());
});
