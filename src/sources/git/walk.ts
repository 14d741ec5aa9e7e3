// A git log that is used while it runs, so that a reader who has seen enough does not wait for the rest.
import { on, once } from 'node:events';
import { keepAlive } from './idle.js';
import { gitComplaint, type Repository, startGit } from './process.js';

/** What has been read by then is still used. */
const WALK_SECONDS = 10;

const MARK = '\x01';

function gapBehind(stderr: string): string | undefined {
  if (/bad revision|unknown revision/.test(stderr)) return undefined; // There is no commit yet.
  return stderr === ''
    ? `reading the history took over ${WALK_SECONDS} s`
    : `git cannot read the history (${gitComplaint(stderr)})`;
}

/** Yields each commit's id, a NUL, and what `options` print for it. `onGap` hears why the log ended early. */
export async function* walk(
  repository: Repository,
  options: readonly string[],
  onGap: (reason: string) => void,
): AsyncGenerator<string> {
  const child = startGit(repository, ['log', '--no-merges', '--full-history', '--format=%x01%H', ...options]);
  const closed = once(child, 'close').catch(() => undefined);
  let [stderr, unfinished] = ['', ''];
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  setTimeout(() => {
    // A helper that git started may still hold the pipes open.
    if (child.kill()) for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }, WALK_SECONDS * 1000).unref();

  for await (const [chunk] of on(child.stdout.setEncoding('utf8'), 'data', { close: ['close'] })) {
    const [more = '', ...begun] = String(chunk).split(MARK);
    const records = [unfinished + more, ...begun];
    unfinished = records.pop() ?? '';
    keepAlive(child, false);
    yield* records.filter(Boolean);
    keepAlive(child, true);
  }
  await closed;
  if (unfinished) yield unfinished;
  const gap = child.exitCode === 0 ? undefined : gapBehind(stderr);
  if (gap !== undefined) onGap(gap);
}
