// What a reviewer sees on a pull request.
import { expect, test } from '@jest/globals';
import { summaryOf } from '../../src/action/results.js';
import { KEYS, TELLTALE } from '../support/credentials.js';
import { FakeGitHub } from '../support/fake-github.js';
import { check } from '../support/in-process.js';
import { packet, stalePacket } from '../support/packets.js';
import { pullRequest } from '../support/runner.js';
import { type Files, folder, GATE } from '../support/scratch.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';
import { runAction } from './in-process.js';

const SEARCH = 'export const search = [];\n';
const GUIDED = { 'CLAUDE.md': '@AGENTS.md\n\nSearch is in `src/search.ts`.\n', 'src/search.ts': SEARCH };
const RENAME = { 'src/search.ts': null, 'src/query.ts': SEARCH };

const unfolded = ({ comments }: FakeGitHub) => comments[0]?.body.replace(/<details>[^]*?<\/details>/g, '') ?? '';

async function commentOn(main: Files, topic: Files) {
  const github = await FakeGitHub.start(main, topic);
  await runAction(github);
  return unfolded(github);
}

test('a failing change shows, unfolded and in order, what to fix and what to review', async () => {
  const comment = await commentOn(GUIDED, {
    ...RENAME,
    'handoff.json': stalePacket(),
    'AGENTS.md': '# Ours\n\nTest.\n',
  });
  const parts = [
    /OPERATIONAL \(2 checked\), and also 1 untrue line\n\n1 file fails a check and must be fixed\./,
    /\| handoff packet \| \*\*Failed: Freshness\*\* · 4 passed \|/,
    /What must be fixed\n\n.*handoff\.json:16.*Confirm that.*\n {2}```sh\n {2}npx --no handoff-gate stamp handoff\.json\n/,
    /made untrue\n\n.*CLAUDE\.md:3.*renames to `src\/query\.ts`/,
    /Automatic fixes\n\n```diff\n@@ CLAUDE\.md:3 @@\n-Search is.*\n\+Search is in `src\/query\.ts`/,
    /Objective: `Move the order search.*Next action:\*\* `Copy the index/,
    /Changed context files.*\n\n- `AGENTS\.md` edited \(\+3 −1 lines\)/,
    /Escalation:/,
    /```sh\ntessl scenario generate .*\n```\n\n.*costs credits/,
  ];
  expect(comment).toMatch(new RegExp(parts.map(({ source }) => source).join('[^]*')));
  expect(comment.match(/CLEAN|OPERATIONAL|CRITICAL/g)).toEqual(['OPERATIONAL']);
  expect(comment).not.toMatch(/required fields|always loads/);
});

test('a clean change has one line for recovery and escalation, and no empty section', async () => {
  const comment = await commentOn({}, { 'handoff.json': packet(), 'a.tsk.xml': GOOD_TASK });
  expect(comment.match(/^#### .*|.*(?:recovery|escalation|None required).*/gim)).toEqual([
    '#### Handoffs',
    'No recovery or escalation is needed.',
    '#### Tessl command',
  ]);
  expect(comment.match(/CLEAN/g)).toHaveLength(1);
});

test('an untrue line gets a comment under on-findings, and fails the step under fail-on: warning', async () => {
  const github = await FakeGitHub.start(GUIDED, RENAME);
  expect((await runAction(github, { inputs: { comment: 'on-findings' } })).code).toBe(0);
  expect(unfolded(github)).toContain('⚠️ CLEAN, with 1 untrue line');
  expect((await runAction(github, { inputs: { 'fail-on': 'warning' } })).code).toBe(1);
});

test('context files that are added, removed or given the content of another are named, with no finding', async () => {
  const comment = await commentOn(
    { 'GEMINI.md': 'One\nTwo\n', 'lib/AGENTS.md': 'Lib\n' },
    { 'GEMINI.md': null, 'AGENTS.md': 'One\nTwo\n', 'app/AGENTS.md': 'App\n' },
  );
  expect(comment.match(/^- .*/gm)).toEqual([
    '- `AGENTS.md` edited (+2 −1 lines)',
    '- `GEMINI.md` removed (−2 lines)',
    '- `app/AGENTS.md` added (+1 line)',
  ]);
});

test('findings of one cause are one entry with one step', async () => {
  const comment = await commentOn({}, { 'handoff.json': packet({ objective: 'TODO', risks: ['TBD'] }) });
  expect(comment.match(/^- .*handoff\/placeholder.*/gm)).toEqual([
    expect.stringMatching(/objective holds[^→]*also on line 14.*risks holds[^→]*→ Fill in each reported field[^→]*$/),
  ]);
});

test('a command is in one piece, and works as pasted on the branch', async () => {
  const github = await FakeGitHub.start(GUIDED, {
    ...RENAME,
    "it's mine.tsk.xml": BAD_TASK,
    'b.tsk.xml': GOOD_TASK.replace('548', '9548'),
  });
  await runAction(github);
  expect(unfolded(github)).toContain('run `npx --no handoff-gate explain NAME`.');

  github.origin.git('switch', '--quiet', 'topic');
  for (const args of unfolded(github).match(/(?<=^ *npx --no handoff-gate ).*/gm) ?? [])
    await github.origin.shell(`${GATE} ${args}`);
  github.push({ 'b.tsk.xml': null });
  expect((await runAction(github)).report().files.flatMap(({ findings }) => findings)).toEqual([]);
});

test.each([
  [{ 'pnpm-lock.yaml': '' }, 'pnpm exec'],
  [{ 'yarn.lock': '' }, 'yarn -s exec --'],
  [{ 'package.json': { packageManager: 'yarn@4.5.0' } }, 'yarn run -T'],
  [{ 'bun.lock': '' }, 'bun x --no-install'],
])('in a project with %j, commands start with %s', async (project, exec) => {
  const comment = await commentOn(project, { 'a.tsk.xml': BAD_TASK, 'b.tsk.xml': GOOD_TASK.replace('548', '9548') });
  expect(comment).toContain(`run \`${exec} handoff-gate explain NAME\`.`);
  expect(comment).toContain(`${exec} handoff-gate check --fix a.tsk.xml\n`);
  expect(comment).not.toContain('npx');
});

test('a very large change unfolds one finding of each rule, counts the rest, and keeps its warnings', async () => {
  const unknownCode = GOOD_TASK.replace('548', '9548');
  const tasks = [...Array(400).keys()].map((n) => [`${n + 100}.tsk.xml`, n < 390 ? BAD_TASK : unknownCode] as const);
  const github = await FakeGitHub.start(GUIDED, { ...RENAME, ...Object.fromEntries(tasks), '.handoff-gate.json': {} });
  await runAction(github);
  expect(unfolded(github).match(/(?<=<sub>)[a-z]+\/[a-z-]+/g)).toEqual([
    'tasker/variable-prefix',
    'tasker/unknown-code',
    'reference/removed-path',
    'config/changed',
  ]);
  expect(github.comments[0]?.body).toContain('398 more findings: 389 tasker/variable-prefix, 9 tasker/unknown-code');
  expect(unfolded(github)).toMatch(/Only \d+ of 402 findings fit here/);
});

test("the summary of 5,000 failing files is within the runner's 1 MiB", async () => {
  const report = await check(folder({ 'a.tsk.xml': BAD_TASK }), '.');
  const files = report.files.flatMap((file) => [...Array(5000).keys()].map((n) => ({ ...file, path: `任务/${n}` })));
  const summary = summaryOf({ ...report, files }, false, { link: (path) => path, runUrl: '.' });
  expect([Buffer.byteLength(summary) <= 2 ** 20, /Only [\d,]+ of 5,000/.test(summary)]).toEqual([true, true]);
});

test("annotations and links have the head's lines, and SARIF those of the merge that it is filed under", async () => {
  const rules = [...Array(10).keys()].map((n) => `Rule ${n}.\n`).join('');
  const github = await FakeGitHub.start({ 'CLAUDE.md': rules });
  const head = github.push({ 'CLAUDE.md': `${rules}\n@docs/gone.md @AGENTS.md\n` });
  github.push({ 'CLAUDE.md': 'A new rule.\n'.repeat(8) + rules }, 'main');
  const run = await runAction(github, { inputs: { 'sarif-file': 'gate.sarif' } });
  expect(run.stdout).toMatch(/^::warning .*file=CLAUDE\.md,line=12,/m);
  for (const text of [run.summary, unfolded(github)]) expect(text).toContain(`/blob/${head}/CLAUDE.md?plain=1#L12)`);
  expect(run.workspace.read('gate.sarif')).toContain('"startLine": 20');
});

test('a file that only the base branch has is linked there', async () => {
  const github = await FakeGitHub.start({ 'src/search.ts': SEARCH }, RENAME);
  github.push(GUIDED, 'main');
  for (const workspace of [undefined, folder()])
    expect((await runAction(github, { workspace })).summary).toContain('/blob/main/CLAUDE.md?plain=1#L3)');
});

test("a credential in a file's name is in nothing that the Action writes", async () => {
  const github = await FakeGitHub.start(
    {},
    {
      [`${KEYS.GitHub}.tsk.xml`]: BAD_TASK,
      [`vendor/${KEYS.GitHub}.tsk.xml`]: BAD_TASK,
      [`${KEYS.GitHub}/handoff.json`]: stalePacket(),
      [`${KEYS.GitHub}/AGENTS.md`]: '# Rules\n',
      [`${KEYS.GitHub}/code.ts`]: '',
    },
  );
  const event = pullRequest(github);
  for (const workspace of [undefined, folder()]) {
    const run = await runAction(github, { event, workspace, inputs: { 'sarif-file': 'gate.sarif' } });
    const written = [
      run.output,
      run.summary,
      run.outputs,
      run.report(),
      run.workspace.read('gate.sarif'),
      github.comments,
    ];
    expect([run.outputs['files-checked'], run.report().skipped.length, github.comments.length]).toEqual(['2', 1, 1]);
    expect(JSON.stringify(written)).not.toMatch(TELLTALE);
  }
});
