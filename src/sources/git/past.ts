// The commits behind a state, from one git log that runs only as fast as it is read.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { Commit, Past } from '../../model/snapshot.js';
import { memoised, oncePer } from '../../text/lazy.js';
import { parseRawDiff, RAW_DIFF } from '../changes.js';
import { gitComplaint, requireNewEnough, startGit } from './process.js';
import type { Repository } from './repository.js';

const MARK = '\x01';

function toCommit(record: string): Commit {
  return { id: record.slice(0, record.indexOf('\0')), changes: parseRawDiff(record) };
}

/** It returns why the commits end early, if they do. */
async function* readLog(
  repository: Repository,
  heads: readonly string[],
): AsyncGenerator<Commit[], string | undefined> {
  const log = ['log', '--no-merges', '--format=%x01%H', ...RAW_DIFF, ...heads, '--'];
  const child = startGit(repository, log, { env: { GIT_FLUSH: '0' } });
  const closed = once(child, 'close').catch(() => undefined);
  let [stderr, unfinished] = ['', ''];
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  for await (const chunk of child.stdout.setEncoding('utf8')) {
    const [more = '', ...begun] = String(chunk).split(MARK);
    const records = [unfinished + more, ...begun];
    unfinished = records.pop() ?? '';
    yield records.filter(Boolean).map(toCommit);
  }
  await closed;
  if (unfinished) yield [toCommit(unfinished)];
  const hasNoCommit = /bad revision|unknown revision/.test(stderr);
  if (child.exitCode !== 0 && !hasNoCommit) {
    await requireNewEnough(repository);
    return `git cannot read the history (${gitComplaint(stderr)})`;
  }
  return existsSync(join(repository.commonDirectory, 'shallow')) ? 'this clone is shallow' : undefined;
}

/** The start of a session runs the gate twice, so each batch is kept for as long as the repository is. */
const batchesOf = oncePer((repository: Repository) =>
  memoised((heads: string) => {
    const log = readLog(repository, heads.split(' '));
    return memoised<number, ReturnType<typeof log.next>>(() => log.next());
  }),
);

export const gitPast = (repository: Repository, heads: readonly string[], uncommitted?: Past['uncommitted']): Past => ({
  uncommitted,
  async *commits(onGap) {
    const batchAt = batchesOf(repository)(heads.join(' '));
    let next = await batchAt(0);
    for (let index = 1; !next.done; next = await batchAt(index++)) yield next.value;
    if (next.value !== undefined) onGap(next.value);
  },
  // cat-file takes one name a line.
  readObjects: (names) =>
    repository.blobs.read(names.map((name) => ({ name: name.replace(/[\r\n]/g, '?'), maxBytes: MAX_TEXT_BYTES }))),
});
