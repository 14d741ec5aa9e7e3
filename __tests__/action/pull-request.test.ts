import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { pathsOf, rulesOf } from '../support/assertions.js';
import { CREATE, reply, routeOf, UPDATE } from '../support/conversation.js';
import { FakeGitHub } from '../support/fake-github.js';
import { hoursAgo, packet, stalePacket } from '../support/packets.js';
import { checkOut, MANIFEST, pullRequest, runAction as runBundle, TOKEN } from '../support/runner.js';
import { serve } from '../support/serve.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';
import { runAction } from './in-process.js';

test('a depth-1 run gives a comment, a summary, annotations and every output, and a fix updates that comment', async () => {
  const github = await FakeGitHub.start({ 'old.handoff.json': stalePacket() });
  const head = github.push({ 'my tasks/a.tsk.xml': BAD_TASK });
  const run = await runBundle(github, { inputs: { workspace: 'ws', 'sarif-file': 'gate.sarif' } });
  const command = `tessl scenario generate acme/shop --commits=${head.slice(0, 7)} --context="AGENTS.md" --workspace ws`;
  expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(MANIFEST.outputs).sort());
  expect(run).toMatchObject({
    code: 1,
    outputs: {
      classification: 'OPERATIONAL',
      'files-checked': '1',
      'tessl-command': command,
      'context-files': '["AGENTS.md"]',
      'comment-status': '201',
    },
  });
  expect(run.stdout).toMatch(
    /^::error title=tasker\/variable-prefix,file=my tasks\/a\.tsk\.xml,line=7,col=4.*::Action 1/m,
  );
  expect(run.workspace.read('gate.sarif')).toContain('tasker/variable-prefix');
  for (const text of [run.summary, github.comments[0]?.body]) {
    expect(text).toContain(`(https://github.test/acme/shop/blob/${head}/my%20tasks/a.tsk.xml#L7)`);
    expect(text).toContain(`\`\`\`sh\n${command}\n\`\`\``);
  }
  expect(run.output + run.workspace.read('.git/config')).not.toContain(TOKEN);

  github.push({ 'my tasks/a.tsk.xml': GOOD_TASK });
  expect(await runBundle(github, { inputs: { comment: 'on-findings' } })).toMatchObject({
    code: 0,
    outputs: { 'comment-status': '200', 'comment-url': run.outputs['comment-url'] },
  });
  expect(github.comments.map(({ body }) => body.split('\n')[1])).toEqual([expect.stringContaining('CLEAN')]);
});

test('tj-actions/changed-files#668 and #737: a base that has moved on adds nothing to a long-lived branch', async () => {
  const github = await FakeGitHub.start({}, { 'ours.tsk.xml': GOOD_TASK });
  const { payload } = pullRequest(github);
  for (const index of [1, 2, 3]) github.push({ [`theirs${index}.tsk.xml`]: BAD_TASK }, 'main');
  const run = await runAction(github, { event: { ...pullRequest(github), payload } });
  expect(pathsOf(run.report().files)).toEqual(['ours.tsk.xml']);
});

test('create-or-update-comment#205, dependency-review-action#779 and #867, paths-filter#162, reviewdog#2150: 400 failing files fit every limit', async () => {
  const many = (xml: string) =>
    Object.fromEntries([...Array(400).keys()].map((index) => [`任务/${index}.tsk.xml`, xml]));
  const github = await FakeGitHub.start();
  for (const [xml, write] of [
    [BAD_TASK, CREATE],
    [BAD_TASK.replace(' dvi="1"', ''), UPDATE],
  ] as const) {
    github.push(many(xml));
    github.requests.length = 0;
    const run = await runAction(github);
    expect([run.outputs['files-checked'], github.count(write), run.stdout.match(/^::error/gm)?.length]).toEqual([
      '400',
      1,
      10,
    ]);
    expect(run.report().files.every(({ path }) => path.startsWith('任务/'))).toBe(true);
    // One lists the commits, one and one for each commit measure them for Tessl, and up to eight publish.
    expect(github.requests.length).toBeLessThanOrEqual(12);
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/^<!-- handoff-gate [^]*Only \d+ of [\d,]+ findings[^]*actions\/runs[^]*tessl scenario/),
    ]);
  }
});

test.each([
  ['create-or-update-comment#188: no permission', 'acme/shop', 'someone', 'pull-requests: write'],
  ['actions-comment-pull-request#237: a fork', 'visitor/shop', 'visitor', 'fork'],
  ['actions-comment-pull-request#181: Dependabot', 'acme/shop', 'dependabot[bot]', 'Dependabot.*permissions:'],
])('%s is one warning, and the verdict, summary and annotations stand', async (_, from, actor, advice) => {
  const github = await FakeGitHub.start({}, { 'a.tsk.xml': BAD_TASK });
  github.interfere = (request) =>
    routeOf(request) === CREATE ? reply(403, { message: 'Resource not accessible by integration' }) : undefined;
  const run = await runAction(github, {
    event: pullRequest(github, from),
    inputs: { 'fail-on': 'critical' },
    env: { GITHUB_ACTOR: actor },
  });
  expect(run).toMatchObject({
    code: 0,
    summary: expect.stringContaining('OPERATIONAL'),
    outputs: { 'comment-status': 'failed' },
  });
  expect(run.stdout.match(/^::warning.*/gm)).toEqual([expect.stringMatching(advice)]);
  expect(run.stdout).toMatch(/^::error .*a\.tsk\.xml/m);
});

test('a connection that drops after the POST was stored makes no second comment', async () => {
  const github = await FakeGitHub.start({}, { 'a.tsk.xml': GOOD_TASK });
  github.interfere = (request, answer) => (routeOf(request) === CREATE ? (answer(), 'hang up') : undefined);
  expect((await runAction(github)).outputs['comment-status']).toBe('201');
  expect(
    github.requests.filter((request) => routeOf(request) === CREATE).map(({ headers }) => headers?.['idempotency-key']),
  ).toEqual([expect.stringMatching(/^5-\w{40}\.\w+$/)]);
});

test('with no token the checks still run, and the command names the pull request', async () => {
  const github = await FakeGitHub.start({}, { 'a.tsk.xml': GOOD_TASK });
  const run = await runAction(github, { inputs: { 'github-token': '', comment: 'never' } });
  expect(run).toMatchObject({
    code: 0,
    outputs: { 'tessl-command': expect.stringContaining('--prs=5'), 'comment-status': 'skipped' },
  });
});

test('a full clone stays full, and a checkout with fetch-depth 2 needs no fetch', async () => {
  const github = await FakeGitHub.start({}, { 'a.tsk.xml': BAD_TASK });
  const event = pullRequest(github);
  const [full, two] = [checkOut(github, event.sha, 'full'), checkOut(github, event.sha, 2)];
  two.git('remote', 'remove', 'origin');
  for (const workspace of [full, two])
    expect((await runAction(github, { event, workspace })).outputs.classification).toBe('OPERATIONAL');
  expect([
    full.git('rev-parse', '--is-shallow-repository'),
    github.requests.some(({ path }) => path.startsWith('/git/')),
  ]).toEqual(['false', false]);
});

test('paths-filter#317: a checkout that belongs to another user is read', async () => {
  const github = await FakeGitHub.start({}, { 'a.tsk.xml': BAD_TASK });
  const event = pullRequest(github);
  const run = await runBundle(github, {
    event,
    workspace: checkOut(github, event.sha, 2),
    env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' },
  });
  expect(rulesOf(run.report())).toEqual(['tasker/variable-prefix']);
});

test('the commit clock works at depth 1, by the date of the commit that wrote the packet', async () => {
  const github = await FakeGitHub.start({ '.handoff-gate.json': { handoff: { clock: 'commit' } } });
  github.push({ 'then.handoff.json': stalePacket() }, 'topic', `--date=${hoursAgo(99)}`);
  github.push({ 'now.handoff.json': stalePacket({ resume_token: 'other-token' }) });
  const { files } = (await runAction(github)).report();
  expect(files.map(({ path, classification }) => `${path} ${classification}`)).toEqual([
    'now.handoff.json OPERATIONAL',
    'then.handoff.json CLEAN',
  ]);
});

test("Enterprise Server's two URLs and a proxy are honoured", async () => {
  const github = await FakeGitHub.start({}, { 'handoff.json': packet() });
  const proxy = await serve((_, res) => res.destroy());
  let tunnels = 0;
  proxy.server.on('connect', (_, socket) => {
    tunnels += 1;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(Number(new URL(github.url).port), '127.0.0.1').on('error', () => socket.destroy());
    socket
      .on('error', () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  // The client never sends 127.0.0.1 through a proxy, so the server has another loopback name.
  const server = github.url.replace('127.0.0.1', 'ghes.localhost');
  const env = {
    http_proxy: proxy.url,
    GITHUB_API_URL: `${server}/api/v3`,
    GITHUB_GRAPHQL_URL: `${server}/api/graphql`,
  };
  expect((await runBundle(github, { env })).outputs['comment-status']).toBe('201');
  expect(tunnels).toBeGreaterThan(0);
  expect(github.requests.map(({ headers }) => headers?.url)).toEqual(
    expect.arrayContaining(['/api/graphql', '/api/v3/repos/acme/shop/issues/5/comments']),
  );
});

test.each([
  [{ scope: 'everything' }, 'the input scope must be one of auto, all'],
  [{ config: 'gone.json' }, 'cannot read gone.json'],
  [{ 'sarif-file': 'AGENTS.md' }, 'sarif-file would overwrite'],
  [{ commits: '$(id)' }, 'not a valid commit id'],
])('the input %j fails the step with its cause', async (inputs, cause) => {
  const run = await runAction(await FakeGitHub.start({}, { file: '' }), { inputs });
  expect([run.code, run.output.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('an earlier CLEAN does not stand for a head that could not be checked', async () => {
  const github = await FakeGitHub.start({}, { 'a.tsk.xml': GOOD_TASK });
  await runAction(github);
  github.push({ '.handoff-gate.json': { failon: 'never' } });
  expect((await runAction(github)).code).toBe(1);
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/could not check[^]*failOn/)]);
});
