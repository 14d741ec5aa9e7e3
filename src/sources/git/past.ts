// The commits behind a state, from one git log that runs only as fast as it is read.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { Commit, Past } from '../../model/snapshot.js';
import { parseRawDiff, RAW_DIFF } from '../changes.js';
import { gitComplaint, requireNewEnough, startGit } from './process.js';
import type { Repository } from './repository.js';

const MARK = '\x01';

function toCommit(record: string): Commit {
  return { id: record.slice(0, record.indexOf('\0')), changes: parseRawDiff(record) };
}

async function* commitsFrom(
  repository: Repository,
  heads: readonly string[],
  onGap: (reason: string) => void,
): AsyncGenerator<Commit> {
  const log = ['log', '--no-merges', '--format=%x01%H', ...RAW_DIFF, ...heads, '--'];
  const child = startGit(repository, log, { env: { GIT_FLUSH: '0' } });
  const closed = once(child, 'close').catch(() => undefined);
  let [stderr, unfinished] = ['', ''];
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  for await (const chunk of child.stdout.setEncoding('utf8')) {
    const [more = '', ...begun] = String(chunk).split(MARK);
    const records = [unfinished + more, ...begun];
    unfinished = records.pop() ?? '';
    yield* records.filter(Boolean).map(toCommit);
  }
  await closed;
  if (unfinished) yield toCommit(unfinished);
  const hasNoCommit = /bad revision|unknown revision/.test(stderr);
  if (child.exitCode !== 0 && !hasNoCommit) {
    await requireNewEnough(repository);
    onGap(`git cannot read the history (${gitComplaint(stderr)})`);
  } else if (existsSync(join(repository.commonDirectory, 'shallow'))) onGap('this clone is shallow');
}

export const gitPast = (repository: Repository, heads: readonly string[], uncommitted?: Past['uncommitted']): Past => ({
  uncommitted,
  commits: (onGap) => commitsFrom(repository, heads, onGap),
  // cat-file takes one name a line.
  readObjects: (names) =>
    repository.blobs.read(names.map((name) => ({ name: name.replace(/[\r\n]/g, '?'), maxBytes: MAX_TEXT_BYTES }))),
});
