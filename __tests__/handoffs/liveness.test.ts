import { utimesSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { declaredOver, openingOf } from '../../src/formats/handoff/work-state.js';
import { findingsOf } from '../support/assertions.js';
import { check } from '../support/in-process.js';
import { hoursAgo, packet } from '../support/packets.js';
import { type Files, repository, type Scratch } from '../support/scratch.js';
import { brief, NOTES, status } from './support.js';

const daysAgo = (days: number) => `--date=${hoursAgo(days * 24 + 1)}`;

function work(repo: Scratch, commits: number) {
  for (let done = 0; done < commits; done += 1) repo.git('commit', '--quiet', '--allow-empty', '--message=Work');
  return repo;
}

test.each([
  ['**Superseded: notes now go in the tracker.**', 'superseded'],
  ['> ⚠️ This handoff is now archived.', 'archived'],
  ['- **Status:** ✅ Implemented (2026-03-01)', 'implemented'],
  ['## Status\n\nSuperseded by docs/plan.md', 'superseded'],
  ['ARCHIVED: kept for the record', 'archived'],
  ['This supersedes the notes of May.', undefined],
  ['If this file is stale, ask Ana.', undefined],
  ['Archived orders load slowly.', undefined],
  ['**Status:** implemented, but not deployed', undefined],
  ['**Status:** complete', undefined],
  ['- Implemented: date filters', undefined],
  ['## Earlier notes\n\nSuperseded by the above.', undefined],
])('the opening %j says %s', (text, word) => {
  expect(declaredOver(openingOf(`# Handoff\n\n${text}\n`))).toBe(word);
});

test.each([
  [7, 21, 'it is 7 days old and 21 commits behind'],
  [6, 21, null],
  [200, 20, null],
])('after %d days and %d commits: %s', async (days, commits, outdated) => {
  const repo = repository();
  repo.commit({ 'HANDOFF.md': NOTES }, daysAgo(days));
  expect(await status(work(repo, commits))).toMatchObject([{ outdated, current: true }]);
});

test('a handoff that git ignores is left behind too', async () => {
  const repo = repository({ '.gitignore': 'HANDOFF.md\n' }).write({ 'HANDOFF.md': NOTES });
  utimesSync(repo.path('HANDOFF.md'), new Date(), new Date(hoursAgo(241)));
  expect((await brief(work(repo, 20))).text).toMatch(/^.*OUTDATED: it is 10 days old and 21 commits behind/);
});

const MERGES = {
  'a merge commit': (repo: Scratch) =>
    repo.git('merge', '-q', '--no-ff', 'fix/search', '-m', 'Merge pull request #14 from acme/fix/search'),
  'a fast-forward': (repo: Scratch) => repo.git('merge', '-q', 'fix/search'),
  'a squash'(repo: Scratch) {
    repo.git('merge', '-q', '--squash', 'fix/search');
    repo.git('commit', '-qm', 'Filter by date (#14)');
    repo.git('branch', '-qD', 'fix/search');
  },
};

function onBranch(files: Files) {
  const repo = repository({});
  repo.git('switch', '--quiet', '--create', 'fix/search');
  repo.commit(files);
  repo.git('switch', '--quiet', 'main');
  return repo;
}

const waitingFor = (step: string) => ({
  'HANDOFF.md': `# Handoff\n\nBranch: \`fix/search\`. PR #14 waits for review.\n\n## Next\n\n1. ${step}\n`,
});

test.each(Object.entries(MERGES))(
  '%s ends a handoff that waited for it, or that six commits follow',
  async (_, merge) => {
    const [waiting, goingOn] = [
      onBranch(waitingFor('Merge the PR')),
      onBranch(waitingFor('After the merge to main, deploy')),
    ];
    for (const repo of [waiting, goingOn]) merge(repo);
    expect((await brief(waiting)).outdated).toMatch(/^its next step is to get its .* merged/);
    expect(await brief(work(goingOn, 5))).toMatchObject({
      outdated: null,
      text: expect.stringContaining('was merged 5 commits ago'),
    });
    expect((await brief(work(goingOn, 1))).outdated).toMatch(/was merged, and 6 commits have followed$/);
  },
);

test('a merge that came before the handoff does not end it', async () => {
  const repo = onBranch({});
  MERGES['a merge commit'](repo);
  repo.commit(waitingFor('Review PR #14 for missed cases'));
  expect((await brief(work(repo, 6))).outdated).toBeNull();
});

test('a packet for a branch is current once that is merged', async () => {
  const repo = onBranch({ 'handoff.json': packet({ branch: 'fix/search' }) });
  MERGES['a merge commit'](repo);
  expect(await status(repo)).toMatchObject([{ current: true, outdated: null }]);
});

test('a live handoff comes before a newer one that is outdated, but not from earlier in its series', async () => {
  const over = `# Handoff\n\nSuperseded by the tracker.\n\n${NOTES}`;
  for (const [older, current] of [
    ['HANDOFF.md', 'HANDOFF.md'],
    ['handoffs/2026-01-01.md', 'handoffs/2026-02-01.md'],
  ] as const) {
    const repo = repository();
    repo.commit({ [older]: NOTES }, daysAgo(2));
    repo.commit({ 'handoffs/2026-02-01.md': over });
    expect([(await brief(repo)).path, (await status(repo)).find((each) => each.current)?.path]).toEqual([
      current,
      current,
    ]);
  }
});

test.each<[string, Files, boolean]>([
  ['a corrected path', { 'HANDOFF.md': NOTES.replace('src/search.js', 'lib/query.ts') }, false],
  ['another layout', { 'HANDOFF.md': NOTES.replaceAll('- ', '* ').replaceAll('\n', '\r\n') }, false],
  ['a move', { 'HANDOFF.md': null, 'docs/HANDOFF.md': NOTES }, false],
  ['a tick', { 'HANDOFF.md': NOTES.replace('Copy', '✅ Copy') }, true],
  ['another step', { 'HANDOFF.md': NOTES.replace('Copy', 'Drop') }, true],
])('whether %s makes a handoff newer', async (_, edit, isNewer) => {
  const repo = repository();
  repo.commit({ 'HANDOFF.md': NOTES }, daysAgo(200));
  repo.commit(edit);
  expect((await brief(repo)).text).toContain(isNewer ? 'updated just now' : 'updated 200 days ago');
});

test('a briefing says what became of the branches and commits that a handoff names', async () => {
  const repo = onBranch({ 'a.js': 'a' });
  const [unmerged, kept, reverted] = [repo.git('rev-parse', 'fix/search'), repo.commit(), repo.commit({ 'b.js': 'b' })];
  const names = `See branch \`fix/search\`, branch \`spike\`, ${unmerged}, ${kept}, ${reverted} and commit abc1234. The colour is ff00aa11.`;
  repo.commit({ 'HANDOFF.md': `${NOTES}\n${names}\n` });
  repo.git('revert', '--no-edit', reverted);
  expect((await brief(repo)).text.match(/^- The .*/gm)).toEqual([
    '- The branch fix/search has commits that are not merged.',
    '- The branch spike is not in this clone.',
    `- The commit ${unmerged.slice(0, 12)} is not in this branch's history.`,
    `- The commit ${reverted.slice(0, 12)} was reverted by ${repo.git('rev-parse', '--short=7', 'HEAD')}.`,
    '- The commit abc1234 is not in this clone.',
  ]);
});

const stateFindings = async (repo: Scratch, ...args: string[]) =>
  findingsOf(await check(repo, ...args)).filter(({ rule }) => rule === 'handoff/untrue-state');

test.each([
  ['The fix in `search.js` is not yet committed.', 1],
  ['## Uncommitted changes\n\n- `src/search.js`: rounding', 1],
  ['All changes are still uncommitted.', 1],
  ['The rest is in `stash@{0}`.', 1],
  ['The fix in `src/list.js` is uncommitted.', 0],
  ['No uncommitted changes to `src/search.js`.', 0],
  ['`src/search.js` is done. The chart is uncommitted.', 0],
  ['To update: `git stash && git pull && git stash pop`', 0],
])('%j in a commit of src/search.js gives %d warning', async (text, count) => {
  const repo = repository({ 'src/search.js': 'a', 'src/list.js': 'b' });
  expect(await stateFindings(repo.stage({ 'src/search.js': 'c', 'HANDOFF.md': `${NOTES}\n${text}\n` }))).toHaveLength(
    count,
  );
});

test('work that really is uncommitted may be called so, until it is committed', async () => {
  const repo = repository({ 'src/search.js': 'a' });
  repo.stage({ 'HANDOFF.md': `${NOTES}\nThe fix in src/search.js is uncommitted.\n` }).write({ 'src/search.js': 'b' });
  expect(await stateFindings(repo)).toEqual([]);
  repo.git('commit', '--quiet', '--message=Hand over');
  expect(await stateFindings(repo, 'HANDOFF.md')).toEqual([]);
  repo.commit();
  expect(await stateFindings(repo, 'HANDOFF.md')).toMatchObject([
    { message: expect.stringContaining('has been committed') },
  ]);
});
