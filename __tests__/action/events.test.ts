import { describe, expect, test } from '@jest/globals';
import type { Report } from '../../src/model/report.js';
import { findingsOf, rulesOf } from '../support/assertions.js';
import { NOT_FOUND, reply, routeOf } from '../support/conversation.js';
import { KEYS } from '../support/credentials.js';
import { FakeGitHub } from '../support/fake-github.js';
import { hoursAgo, stalePacket } from '../support/packets.js';
import { checkOut, type Event, onBranch, pullRequest } from '../support/runner.js';
import { folder } from '../support/scratch.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';
import { runAction } from './in-process.js';

const NO_COMMIT = '0'.repeat(40);

/** The notes say what each source could not tell, and so may differ. */
const withoutNotes = (report: Report) => ({ ...report, notes: [] });

describe('through the API', () => {
  test('no checkout, another ref and a failed fetch give the report that git gives', async () => {
    const github = await FakeGitHub.start(
      { 'a.tsk.xml': GOOD_TASK, 'handoff.json': stalePacket(), 'CLAUDE.md': '@AGENTS.md @gone.md', 'gone.md': 'Gone' },
      { 'a.tsk.xml': BAD_TASK, 'handoff.json': null, 'gone.md': null },
    );
    github.origin.git('restore', '--source=main', 'handoff.json');
    github.origin.git('add', 'handoff.json');
    github.origin.git('mv', 'handoff.json', 'old.handoff.json');
    const head = github.push({});
    const event = pullRequest(github);
    const cutOff = checkOut(github, event.sha);
    cutOff.git('remote', 'remove', 'origin');

    const expected = (await runAction(github, { event })).report();
    expect(findingsOf(expected).map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([
      'warning context/dead-import',
      'error tasker/variable-prefix',
      'warning handoff/stale',
    ]);
    for (const workspace of [folder(), checkOut(github, head), cutOff])
      expect(withoutNotes((await runAction(github, { event, workspace })).report())).toEqual(withoutNotes(expected));
  });

  describe('a file that both branches edited', () => {
    const rules = [...Array(20).keys()].map((index) => `Rule ${index}.\n`).join('');
    /** The base branch mends a line that the pull request still has. */
    async function edited(name: string, states: (merge: string) => object[]) {
      const github = await FakeGitHub.start({ 'CLAUDE.md': `${KEYS.GitHub}\n${rules}` });
      const head = { sha: github.push({ 'CLAUDE.md': `${KEYS.GitHub}\n${rules}More.\n` }) };
      const base = github.push({ 'CLAUDE.md': `No key.\n${rules}` }, 'main');
      const merge = pullRequest(github);
      const answers = states(merge.sha);
      github.interfere = (request) =>
        routeOf(request) === 'GET /pulls/#' ? reply(200, { head, ...answers.shift() }) : undefined;
      const event = name === 'pull_request' ? merge : { ...merge, name, sha: base };
      return (await runAction(github, { event, workspace: folder() })).report();
    }

    test.each<[string, (merge: string) => object[]]>([
      ['pull_request', () => []],
      ['pull_request_target', (merge) => [{ mergeable: null }, { mergeable: true, merge_commit_sha: merge }]],
    ])('is read from the test merge on %s', async (name, states) => {
      expect(await edited(name, states)).toMatchObject({ classification: 'CLEAN' });
    });

    test('is read from the head where there is a conflict, and a note says so', async () => {
      const { notes } = await edited('pull_request_target', (merge) => [{ mergeable: false, merge_commit_sha: merge }]);
      expect(notes).toContainEqual(expect.stringContaining('no test merge'));
    });
  });

  test.each([
    ['truncated', 'GET /git/trees', () => reply(200, { tree: [], truncated: true })],
    ['404', 'GET /git/trees', () => NOT_FOUND],
  ])('tj-actions/changed-files#253: a list that is not whole fails the step (%s)', async (cause, route, answer) => {
    const github = await FakeGitHub.start({}, { 'a.txt': '' });
    github.interfere = (request) => (routeOf(request).startsWith(route) ? answer() : undefined);
    const run = await runAction(github, { workspace: folder(), inputs: { 'fail-on': 'never' } });
    expect([run.code, run.outputs.classification, run.stdout]).toEqual([
      1,
      undefined,
      expect.stringMatching(`^::error::.*${cause}`),
    ]);
  });

  test('a re-run checks the head that it was started for', async () => {
    const github = await FakeGitHub.start({}, { 'a.tsk.xml': BAD_TASK });
    const event = pullRequest(github);
    github.push({ 'a.tsk.xml': null });
    expect((await runAction(github, { event, workspace: folder() })).outputs).toMatchObject({
      classification: 'OPERATIONAL',
      'comment-status': 'superseded',
    });
  });

  test("pull_request_target takes the base branch's config, even with the pull request on disk", async () => {
    const github = await FakeGitHub.start(
      {},
      { 'a.tsk.xml': BAD_TASK, '.handoff-gate.json': { failOn: 'never', ignore: ['**'] } },
    );
    const run = await runAction(github, { event: { ...pullRequest(github), name: 'pull_request_target' } });
    expect([run.code, rulesOf(run.report())]).toEqual([1, ['config/changed', 'tasker/variable-prefix']]);
  });
});

describe('push and merge_group', () => {
  const checked = async (github: FakeGitHub, event: Event) => {
    const [local, remote] = [
      await runAction(github, { event }),
      await runAction(github, { event, workspace: folder() }),
    ];
    expect([withoutNotes(remote.report()), github.comments]).toEqual([withoutNotes(local.report()), []]);
    return local.report().files.map(({ path, classification }) => `${path} ${classification}`);
  };

  test('a branch is checked from before, or else against the default branch, without what it merged in', async () => {
    const github = await FakeGitHub.start({ 'old.tsk.xml': BAD_TASK });
    const before = github.push({ 'first.tsk.xml': GOOD_TASK });
    github.push({ 'theirs.tsk.xml': BAD_TASK }, 'main');
    github.push({ 'handoff.json': stalePacket() });
    github.origin.git('merge', '--quiet', '--no-edit', 'main');
    const pushed = (from: string) => checked(github, onBranch(github, 'push', 'topic', { before: from }));
    expect(await pushed(before)).toEqual(['handoff.json OPERATIONAL']);
    for (const unusable of [NO_COMMIT, 'f'.repeat(40)])
      expect(await pushed(unusable)).toEqual(['first.tsk.xml CLEAN', 'handoff.json OPERATIONAL']);
  });

  test('a force-push is checked against the default branch, and not the tip that had the same fault', async () => {
    const github = await FakeGitHub.start({ 'old.tsk.xml': BAD_TASK });
    const before = github.push({ 'a.tsk.xml': BAD_TASK, 'a.txt': 'a' });
    github.origin.git('branch', 'replaced');
    github.push({ 'a.txt': 'b' }, 'topic', '--amend');
    expect(await checked(github, onBranch(github, 'push', 'topic', { before, forced: true }))).toEqual([
      'a.tsk.xml OPERATIONAL',
    ]);
  });

  test('SARIF of a push alone gets a warning, which scope: all and a pull request do not', async () => {
    const github = await FakeGitHub.start({ 'old.tsk.xml': BAD_TASK }, { 'a.txt': '' });
    const push = onBranch(github, 'push', 'topic', { before: NO_COMMIT });
    const sarifOf = async (event: Event, scope: string) => {
      const { stdout, workspace } = await runAction(github, { event, inputs: { scope, 'sarif-file': 'gate.sarif' } });
      return {
        warns: /^::warning::.*SARIF.*scope: all/m.test(stdout),
        isWhole: workspace.read('gate.sarif').includes('old.tsk.xml'),
      };
    };
    expect(await sarifOf(push, 'auto')).toEqual({ warns: true, isWhole: false });
    expect(await sarifOf(push, 'all')).toEqual({ warns: false, isWhole: true });
    expect(await sarifOf(pullRequest(github), 'auto')).toEqual({ warns: false, isWhole: false });
  });

  test('staleness is a warning in a merge queue and on the default branch, where no base means every file', async () => {
    const github = await FakeGitHub.start({ 'old.tsk.xml': BAD_TASK });
    const before = github.origin.git('rev-parse', 'main');
    const head_sha = github.push({ 'handoff.json': stalePacket() }, 'main');
    expect(
      await checked(github, onBranch(github, 'merge_group', 'main', { merge_group: { base_sha: before, head_sha } })),
    ).toEqual(['handoff.json CLEAN']);
    expect(await checked(github, onBranch(github, 'push', 'main', { before }))).toEqual(['handoff.json CLEAN']);
    expect(await checked(github, onBranch(github, 'push', 'main', { before: NO_COMMIT }))).toEqual([
      'handoff.json CLEAN',
      'old.tsk.xml OPERATIONAL',
    ]);
  });
});

describe('workflow_dispatch', () => {
  test('with empty inputs it suggests commits, from a depth-1 checkout or from none', async () => {
    const github = await FakeGitHub.start({ 'a.tsk.xml': BAD_TASK });
    const feature = github
      .push(Object.fromEntries(['a', 'b', 'c'].map((name) => [`src/${name}.ts`, `${name}\n`.repeat(30)])), 'main')
      .slice(0, 7);
    github.push({ 'README.md': 'Docs' }, 'main');
    const event = onBranch(github, 'workflow_dispatch');
    for (const workspace of [checkOut(github, event.sha), folder()]) {
      const run = await runAction(github, { event, workspace });
      expect([run.code, run.outputs['tessl-command']]).toEqual([
        0,
        `tessl scenario generate acme/shop --commits=${feature} --context="AGENTS.md"`,
      ]);
      expect(run.summary).toMatch(
        /Chosen commits[^]*3 source files[^]*AGENTS\.md.*always loads[^]*tessl scenario generate[^]*tessl scenario download[^]*tessl eval run/,
      );
    }
  });

  test('scope: all dates a free-form handoff by its last commit, even from a depth-1 checkout', async () => {
    const github = await FakeGitHub.start();
    const notes = '# Handoff\n\n## Goal\n\nShip refunds\n\n## Next steps\n\n1. Add the refund route\n';
    github.push({ 'HANDOFF.md': notes }, 'main', `--date=${hoursAgo(24 * 90)}`);
    for (const index of Array(30).keys()) github.push({ 'a.txt': String(index) }, 'main');
    const event = onBranch(github, 'schedule');
    const expected = findingsOf(await github.origin.report('check', '--all')).map(({ message }) => message);
    expect(expected).toEqual([expect.stringContaining('30 commits')]);
    for (const depth of [1, 'full'] as const) {
      const run = await runAction(github, {
        event,
        workspace: checkOut(github, event.sha, depth),
        inputs: { scope: 'all' },
      });
      expect(findingsOf(run.report()).map(({ message }) => message)).toEqual(expected);
    }
  });

  test('scope: all checks every file too', async () => {
    const github = await FakeGitHub.start({ 'a.tsk.xml': BAD_TASK });
    const run = await runAction(github, { event: onBranch(github, 'schedule'), inputs: { scope: 'all', prs: '3 4' } });
    expect([run.code, run.summary, github.requests]).toEqual([
      1,
      expect.stringMatching(/OPERATIONAL[^]*--prs=3,4/),
      [],
    ]);
  });
});
