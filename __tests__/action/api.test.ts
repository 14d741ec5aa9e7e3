// Reading through the API: the same findings as git gives, for few calls, whatever GitHub answers.
import { describe, expect, test } from '@jest/globals';
import { findingsOf, rulesOf } from '../support/assertions.js';
import { reply, routeOf } from '../support/conversation.js';
import { FakeGitHub } from '../support/fake-github.js';
import { packet } from '../support/packets.js';
import { checkOut, onBranch, pullRequest } from '../support/runner.js';
import { folder } from '../support/scratch.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';
import { runAction } from './in-process.js';

const dataFiles = (count: number) =>
  Object.fromEntries([...Array(count).keys()].map((index) => [`data/${index}.json`, { index }]));

const downloads = ({ requests }: FakeGitHub) => requests.filter(({ path }) => path.startsWith('/git/blobs/'));
const queries = ({ requests }: FakeGitHub) =>
  requests.filter(({ body }) => JSON.stringify(body ?? '').includes('Blob'));

describe('calls', () => {
  test('1,200 files cost none when the checkout has them, and a query for each 100 when it has not', async () => {
    const github = await FakeGitHub.start();
    const head = github.push({ ...dataFiles(1200), 'a.tsk.xml': BAD_TASK });
    const event = pullRequest(github);
    const withHead = await runAction(github, { event, workspace: checkOut(github, head) });
    expect([rulesOf(withHead.report()), downloads(github), queries(github)]).toEqual([
      ['tasker/variable-prefix'],
      [],
      [],
    ]);

    github.requests.length = 0;
    expect((await runAction(github, { event, workspace: folder() })).report()).toEqual(withHead.report());
    expect(queries(github).length).toBeLessThanOrEqual(13);
    expect(github.requests.length).toBeLessThanOrEqual(45);
  });

  test('one content under many names is fetched once', async () => {
    const copies = [...Array(40).keys()].map((index) => [`${index}.tsk.xml`, GOOD_TASK] as const);
    const github = await FakeGitHub.start({}, Object.fromEntries(copies));
    const run = await runAction(github, { workspace: folder() });
    const id = github.origin.git('rev-parse', 'topic:0.tsk.xml');
    expect([
      run.outputs['files-checked'],
      github.requests.filter((each) => JSON.stringify(each).includes(id)).length,
    ]).toEqual(['40', 1]);
  });

  test('a file whose bytes a query would change is downloaded', async () => {
    const utf16 = Buffer.from(`\ufeff${JSON.stringify(packet())}`, 'utf16le');
    const github = await FakeGitHub.start({}, { ...dataFiles(10), 'handoff.json': utf16 });
    const event = pullRequest(github);
    expect((await runAction(github, { event, workspace: folder() })).report().files).toMatchObject([
      { classification: 'CLEAN' },
    ]);
    expect([queries(github).length, downloads(github).map(({ path }) => path)]).toEqual([
      1,
      expect.arrayContaining([`/git/blobs/${github.origin.git('rev-parse', 'topic:handoff.json')}`]),
    ]);
  });

  test('without queries, a run stops at 300 calls, and the comment says that it could not check', async () => {
    const github = await FakeGitHub.start({}, { 'a.tsk.xml': GOOD_TASK });
    await runAction(github);
    github.push(dataFiles(400));
    github.requests.length = 0;
    github.interfere = (request) => (routeOf(request) === 'POST /graphql' ? reply(403) : undefined);
    const run = await runAction(github, { workspace: folder() });
    expect([run.code, github.comments[0]?.body]).toEqual([
      1,
      expect.stringMatching(/could not check[^]*300 API calls/),
    ]);
    expect(github.requests.length).toBeLessThanOrEqual(310);
  });
});

test('references are checked at depth 1 and through the API, with a file that was edited as it moved', async () => {
  const source = [...Array(20).keys()].map((index) => `export const v${index} = ${index};\n`).join('');
  const github = await FakeGitHub.start(
    {
      'AGENTS.md':
        'Search is in `src/search.ts`.\nLists are in `src/list.ts`.\nOld code is in `src/old.ts`.\nRun `npm run seed`.\n',
      'package.json': { scripts: { seed: 'node seed.js' } },
      'src/search.ts': source,
      'src/list.ts': 'list\n',
      'src/old.ts': 'old\n',
    },
    {
      'package.json': { scripts: {} },
      'src/search.ts': null,
      'src/query.ts': `${source}// Moved\n`,
      'src/list.ts': null,
      'lib/list.ts': 'list\n',
      'src/old.ts': null,
    },
  );
  const before = github.origin.git('rev-parse', 'main');
  for (const event of [pullRequest(github), onBranch(github, 'push', 'topic', { before })]) {
    for (const workspace of [checkOut(github, event.sha), folder()]) {
      expect(
        findingsOf((await runAction(github, { event, workspace })).report()).map(({ message }) => message),
      ).toEqual([
        'names src/search.ts, which this change renames to src/query.ts',
        'names src/list.ts, which this change renames to lib/list.ts',
        'names src/old.ts, which this change deletes',
        'names the script seed, which this change removes from package.json',
      ]);
    }
  }
});

test('a receipt that reached the base branch after the event counts', async () => {
  const github = await FakeGitHub.start(
    { 'handoff.json': packet() },
    { 'again.handoff.json': packet({ risks: ['The index is slow'] }), 'handoff.json': null },
  );
  const { payload } = pullRequest(github);
  github.origin.git('switch', '--quiet', 'main');
  expect((await github.origin.gate('resume', 'handoff.json')).code).toBe(0);
  github.push({}, 'main');
  const event = { ...pullRequest(github), payload };
  for (const [name, workspace] of [
    ['pull_request', undefined],
    ['pull_request', folder()],
    ['pull_request_target', folder()],
  ] as const)
    expect(rulesOf((await runAction(github, { event: { ...event, name }, workspace })).report())).toEqual([
      'handoff/token-consumed',
    ]);
});

describe('a 200 of the wrong shape', () => {
  const runWith = async (route: RegExp, data: unknown, times = Infinity) => {
    const github = await FakeGitHub.start({}, { 'handoff.json': packet() });
    let answered = 0;
    github.interfere = (request) => (route.test(routeOf(request)) && answered++ < times ? reply(200, data) : undefined);
    const run = await runAction(github, { workspace: folder() });
    expect([answered > 0, /TypeError|Cannot read|not iterable|not a function/.test(run.output)]).toEqual([true, false]);
    return run;
  };

  test.each([
    [/pulls\/#\/commits/, [{ sha: 'abc' }]],
    [/graphql/, null],
  ])('from %s leaves a clean pull request clean', async (route, data) => {
    expect(await runWith(route, data)).toMatchObject({ code: 0, outputs: { classification: 'CLEAN' } });
  });

  test.each([
    [/GET \/commits/, '<html>'],
    [/git\/trees/, { tree: [{}], truncated: false }],
    [/git\/blobs/, { content: '' }],
  ])('from %s, which the checks need, fails the step with its cause', async (route, data) => {
    expect(await runWith(route, data)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('not in the documented form'),
    });
  });

  test.each([
    [/git\/trees/, []],
    [/GET \/issues/, [null]],
    [/POST \/issues/, {}],
  ])('from %s is tried again, like any failed call', async (route, data) => {
    expect((await runWith(route, data, 1)).outputs).toMatchObject({ classification: 'CLEAN', 'comment-status': '201' });
  });
});
