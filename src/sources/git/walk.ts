// A git log that is used while it runs, so that a reader who has seen enough does not wait for the rest.
import { on, once } from 'node:events';
import { gitComplaint, startGit } from './process.js';
import type { Repository } from './repository.js';

/** What has been read by then is still used. */
const WALK_SECONDS = 10;

const MARK = '\x01';

function gapBehind(stderr: string): string | undefined {
  if (/bad revision|unknown revision/.test(stderr)) return undefined; // There is no commit yet.
  return stderr === ''
    ? `reading the history took over ${WALK_SECONDS} s`
    : `git cannot read the history (${gitComplaint(stderr)})`;
}

/** Each commit's id, a NUL, and what the options print for it. `onGap` hears why the log ended early. */
export type Walk = (onGap: (reason: string) => void) => AsyncGenerator<string>;

/** Git starts at once, and keeps Node from exiting only while a reader waits for it. */
export function startWalk(repository: Repository, options: readonly string[]): Walk {
  const log = ['log', '--no-merges', '--full-history', '--format=%x01%H', ...options];
  // One write for each commit would soon fill the pipe, and stop git whenever Node is busy.
  const child = startGit(repository, log, { env: { GIT_FLUSH: '0' } });
  const chunks = on(child.stdout.setEncoding('utf8'), 'data', { close: ['close'] });
  const closed = once(child, 'close').catch(() => undefined);
  let [stderr, unfinished] = ['', ''];
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  setTimeout(() => {
    // A helper that git started may still hold the pipes open.
    if (child.kill()) for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }, WALK_SECONDS * 1000).unref();

  return async function* read(onGap) {
    for await (const [chunk] of chunks) {
      const [more = '', ...begun] = String(chunk).split(MARK);
      const records = [unfinished + more, ...begun];
      unfinished = records.pop() ?? '';
      yield* records.filter(Boolean);
    }
    await closed;
    if (unfinished) yield unfinished;
    const gap = child.exitCode === 0 ? undefined : gapBehind(stderr);
    if (gap !== undefined) onGap(gap);
  };
}
