import type { ContextFile } from '../../../model/report.js';
import type { Run } from '../../../model/run.js';
import type { Entry } from '../../../model/snapshot.js';
import { oncePer } from '../../../text/lazy.js';
import { scanContext } from './scan.js';

const entriesOf = async ({ repo }: Run): Promise<readonly Entry[]> => (await repo.tree()).entries;

export const listContext = oncePer(async (run: Run): Promise<ContextFile[]> => scanContext(await entriesOf(run), run));

/** The symbolic links that may be context, or lead to it. */
export const linksOf = async (run: Run): Promise<Entry[]> =>
  (await entriesOf(run)).filter(({ kind }) => kind === 'symlink');

/** Also the files that someone relies on, which git may ignore, or which may be missing. */
export const contextPathsOf = oncePer(async (run: Run): Promise<ReadonlySet<string>> => {
  const { reliedOn = new Set<string>() } = run.intent;
  const listed = await listContext(run);
  const named = scanContext(
    [...reliedOn].map((path) => ({ path, kind: 'file' })),
    run,
    reliedOn,
  );
  return new Set([...listed, ...named].map(({ path }) => path).sort());
});
