import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { receiptPath } from '../../src/formats/handoff/receipts/receipt.js';
import { canonicalJson, sha256 } from '../../src/text/hash.js';
import { rulesOf, testOnUnix } from '../support/assertions.js';
import { check } from '../support/in-process.js';
import { hoursAgo, packet, stalePacket } from '../support/packets.js';
import { BUNDLE, type Files, folder, repository } from '../support/scratch.js';
import { resume } from './support.js';

const RECEIPT = receiptPath('order-search-01');

test.each([
  ['in git', () => repository({ 'handoff.json': packet() })],
  ['outside git', () => folder({ 'handoff.json': packet() })],
])('%s, exactly one of many simultaneous calls wins', async (_, make) => {
  const dir = make();
  const results = await Promise.all(
    [...Array(5).keys()].map((agent) => dir.bundle('resume', 'handoff.json', `--by=agent-${agent}`)),
  );
  const winner = results.findIndex(({ code }) => code === 0);
  const losers = results.toSpliced(winner, 1);
  expect(losers.map(({ code, stdout }) => [code, stdout.includes(`consumed by "agent-${winner}"`)])).toEqual(
    Array(4).fill([1, true]),
  );
  expect(readdirSync(dir.path('.handoff/consumed'))).toHaveLength(1);
});

test('a packet that is not CLEAN is not consumed, whatever --fail-on says', async () => {
  const repo = repository({ 'handoff.json': stalePacket() });
  expect((await repo.gate('resume', 'handoff.json', '--fail-on=never')).code).toBe(1);
  expect([existsSync(repo.path('.handoff')), existsSync(repo.path('.git/handoff-gate'))]).toEqual([false, false]);
});

test('turning the rule off does not let a token be consumed twice', async () => {
  const repo = repository({
    'handoff.json': packet(),
    '.handoff-gate.json': { rules: { 'handoff/token-consumed': 'off' } },
  });
  expect([(await resume(repo)).hasWon, (await resume(repo)).hasWon]).toEqual([true, false]);
});

test('a retry with the key writes the receipt that a crash lost, even days later, but not for another packet', async () => {
  const repo = repository({ 'handoff.json': packet() });
  const retry = async (now?: string) =>
    (await resume(repo, 'handoff.json', { 'idempotency-key': 'job-7', now })).hasWon;
  await retry();
  const receipt = repo.read(RECEIPT);
  repo.write({ '.handoff': null });
  expect([await retry(hoursAgo(-100)), repo.read(RECEIPT)]).toEqual([true, receipt]);
  expect(receipt).not.toContain('job-7');
  repo.write({ 'handoff.json': packet({ risks: ['none'] }) });
  expect(await retry()).toBe(false);
});

testOnUnix('a call that is killed once it starts to write leaves whole files, and its retry succeeds', async () => {
  for (const awaited of ['.git/handoff-gate', '.handoff']) {
    const repo = repository({ 'handoff.json': packet() });
    const args = ['resume', 'handoff.json', '--idempotency-key=job-7'];
    const { child, finished } = repo.start(process.execPath, [BUNDLE, ...args]);
    while (child.exitCode === null && !existsSync(repo.path(awaited))) await sleep(0);
    child.kill('SIGKILL');
    await finished;
    expect((await repo.gate(...args)).code).toBe(0);
    expect(JSON.parse(repo.read(RECEIPT))).toMatchObject({ version: 1, packet: 'handoff.json', consumed_by: 'tester' });
  }
});

test('branches that consume different tokens merge, and those that consume the same one conflict', async () => {
  const origin = repository({
    'a.handoff.json': packet(),
    'b.handoff.json': packet({ resume_token: 'other-work-01' }),
  });
  const resumedIn = async (name: string) => {
    const clone = folder();
    clone.git('clone', '--quiet', origin.root, '.');
    await resume(clone, name, { now: `${hoursAgo(0).slice(0, 16)}Z` });
    clone.commit();
    return clone;
  };
  const [ours, different, same] = await Promise.all([
    resumedIn('a.handoff.json'),
    resumedIn('b.handoff.json'),
    resumedIn('a.handoff.json'),
  ]);
  const merge = async (root: string) => (await ours.run('git', ['pull', '--no-rebase', '--no-edit', root])).output;
  expect(await merge(different.root)).toContain('Merge made');
  expect(await merge(same.root)).toContain(`Merge conflict in ${RECEIPT}`);
  expect(rulesOf(await check(ours.stage()))).toEqual(['handoff/resumed-twice']);
});

test('resume prints the whole briefing, with what has happened since', async () => {
  const repo = repository({ 'handoff.json': packet({ next_action: 'Edit src/b.ts' }), 'src/b.ts': 'b' });
  repo.commit({ 'src/b.ts': null, 'lib/b.ts': 'b' });
  const { stdout } = await repo.gate('resume', 'handoff.json', '--idempotency-key=job-7');
  for (const part of ['Results may be ranked differently', 'renamed to lib/b.ts', `git add ${RECEIPT}`])
    expect(stdout).toContain(part);
  expect(await repo.report('resume', 'handoff.json', '--idempotency-key=job-7')).toMatchObject({
    resume: {
      answers: { nextAction: 'Edit src/b.ts' },
      receipt: RECEIPT,
      command: `git add ${RECEIPT}`,
      warnings: expect.arrayContaining(['The repository has moved on: 1 commit since the packet was last committed.']),
    },
  });
});

test('with no file it takes the newest unresumed packet, a retry takes the same one, and with none it says what there is', async () => {
  const repo = repository({
    'a.handoff.json': packet({ updated_at: hoursAgo(5), resume_token: 'older-work' }),
    'b.handoff.json': packet({ updated_at: hoursAgo(2) }),
    'c.handoff.json': packet({ resume_token: 'their-work', branch: 'billing' }),
  });
  const resumed = async (...args: string[]) => /^Resumed (\S+):/.exec((await repo.gate('resume', ...args)).stdout)?.[1];
  const key = '--idempotency-key=job-7';
  expect([await resumed(key), await resumed(key), await resumed()]).toEqual([
    'b.handoff.json',
    'b.handoff.json',
    'a.handoff.json',
  ]);
  expect(await repo.gate('resume')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('c.handoff.json is for the branch billing'),
  });
  expect((await repo.gate('resume', 'c.handoff.json')).stdout).toContain(
    'Warning: The packet was written for the branch billing, and this is main.',
  );
});

test('with no packet, the advice calls the command as it is installed', async () => {
  const repo = repository({ '.handoff-gate.json': { handoff: { require: ['handoff.json'] } } });
  repo.write({ 'node_modules/.bin/handoff-gate': '' });
  expect((await repo.gate('resume')).stderr).toContain('npx --no handoff-gate new');
  expect((await repo.report('check')).recovery[0]).toContain('npx --no handoff-gate new');
});

test('a free-form handoff is not resumed, and nobody is told to make it a packet', async () => {
  const repo = repository({ 'HANDOFF.md': '## Status\n\nThe parser works.\n\n## Next steps\n\n1. Port the writer\n' });
  expect(await repo.report('resume', 'HANDOFF.md')).toMatchObject({
    code: 1,
    recovery: [],
    files: [{ kind: 'freeform' }],
  });
  expect((await repo.gate('resume', 'HANDOFF.md')).stderr).toMatch(/has no token.*\n.* brief HANDOFF\.md\n$/);
  expect(existsSync(repo.path('.handoff'))).toBe(false);
});

test('a second resume says which worktree did the first, where the claim is, and how to read the packet', async () => {
  const [repo, other] = [repository({ 'handoff.json': packet() }), folder()];
  repo.git('worktree', 'add', '--quiet', '--detach', other.root);
  await resume(repo);
  expect((await repo.gate('resume', 'handoff.json')).stderr).toMatch(
    /in this worktree.* \.git\/handoff-gate\/consumed\/[^]*brief handoff\.json/,
  );
  expect((await other.gate('resume', 'handoff.json')).stderr).toContain('resumed in this clone');
  expect(repo.read(RECEIPT)).not.toContain('worktree');

  const [here, there] = [await repo.report('resume', 'handoff.json'), await other.report('resume', 'handoff.json')];
  expect([here, there]).toMatchObject([
    { code: 1, classification: 'CRITICAL', escalation: expect.stringMatching(/^none needed if you resumed it/) },
    { code: 1, classification: 'CRITICAL', escalation: expect.stringMatching(/^stop/) },
  ]);
  expect(here.recovery[0]).toMatch(/carry on.*\n.* brief handoff\.json$/);
});

test.each([
  ['in git', (files: Files) => repository(files)],
  ['outside git', (files: Files) => folder(files)],
])('%s, a token is consumed once from whatever directory', async (_, make) => {
  const [home, elsewhere] = [make({ 'sub/handoff.json': packet() }), repository({})];
  const file = home.path('sub/handoff.json');
  const first = await elsewhere.gate('resume', file);
  const later = [
    await home.gate('resume', file),
    await home.sub('sub').gate('resume', 'handoff.json'),
    await home.gate('check', file),
    await elsewhere.gate('check', file),
  ];
  expect([first, ...later].map(({ code }) => code)).toEqual([0, 1, 1, 1, 1]);
  expect(await elsewhere.shell(/git .*/.exec(first.stdout)?.[0] ?? 'true')).toMatchObject({ code: 0 });
  expect(elsewhere.git('status', '--porcelain')).toBe('');
});

test('a committed receipt counts where it is not checked out', async () => {
  const origin = repository({ 'sub/handoff.json': packet() });
  await resume(origin, 'sub/handoff.json', { by: 'night-agent' });
  origin.commit();
  const clone = folder();
  clone.git('clone', '--quiet', origin.root, '.');
  clone.git('sparse-checkout', 'set', 'sub');
  expect(await clone.gate('resume', 'sub/handoff.json')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('night-agent'),
  });
});

test('a packet that was edited after it was resumed gets the same advice, staged or named', async () => {
  const repo = repository({ 'handoff.json': packet() });
  await resume(repo);
  repo.stage({ 'handoff.json': packet({ risks: ['none'] }) });
  const [staged, named] = [await repo.report('check'), await repo.report('check', 'handoff.json')];
  expect(named.recovery).toEqual([expect.stringMatching(/ stamp handoff\.json$/)]);
  expect(staged.recovery).toEqual([`${named.recovery.join()} && git add handoff.json`]);
});

test('a receipt matches by its text, whatever the line ends and however the fields are read', async () => {
  const repo = repository({ 'handoff.json': packet() });
  await resume(repo);
  const receipt = { ...(JSON.parse(repo.read(RECEIPT)) as object), content_sha256: 'of another reading' };
  repo.stage({ [RECEIPT]: receipt, 'handoff.json': repo.read('handoff.json').replaceAll('\n', '\r\n') });
  expect((await check(repo)).files).toMatchObject([{ label: 'handoff packet, already resumed' }]);
});

test.each([
  ['UTF-8', 'utf8'],
  ['UTF-16 with no byte-order mark', 'utf16le'],
] as const)('a call to 0.1.0 can be retried with its key, in %s', async (_, encoding) => {
  const stored = (name: string) =>
    readFileSync(new URL(`../stored/resumed/v1/blocks-md/${name}`, import.meta.url), 'utf8');
  const receipt = { ...(JSON.parse(stored(RECEIPT)) as object), key_sha256: sha256('job-7') };
  const saved = (text: string) => ({ 'blocks.handoff.md': Buffer.from(text, encoding) });
  const repo = repository({ [RECEIPT]: receipt, ...saved(stored('blocks.handoff.md')) });
  const retry = async () => (await resume(repo, 'blocks.handoff.md', { 'idempotency-key': 'job-7' })).hasWon;
  expect(await retry()).toBe(true);
  repo.write(saved(stored('blocks.handoff.md').replace('staging', 'production')));
  expect(await retry()).toBe(false);
});

test('a receipt that cannot be read still counts as consumed', async () => {
  const repo = repository({ [RECEIPT]: '<<<<<<< HEAD' }).stage({ 'handoff.json': packet() });
  expect(rulesOf(await check(repo))).toEqual(['handoff/token-consumed']);
});

test.each(readdirSync(new URL('../stored/receipts', import.meta.url)))(
  'the stored receipt %s still marks its packet as history',
  async (version) => {
    const stored = (name: string) => readFileSync(new URL(`../stored/receipts/${version}/${name}`, import.meta.url));
    const repo = repository({ [RECEIPT]: stored('receipt.json') }).stage({ 'handoff.md': stored('packet.md') });
    expect((await check(repo)).files).toMatchObject([{ label: 'handoff packet, already resumed', findings: [] }]);
  },
);

test('an output that cannot be written spends no token', async () => {
  const repo = repository({ 'handoff.json': packet() });
  expect([
    (await repo.gate('resume', 'handoff.json', '--output=handoff.json/out')).code,
    (await repo.gate('resume', 'handoff.json')).code,
  ]).toEqual([2, 0]);
});

test('editing a resumed packet where it was archived asks for a new token, and is not CRITICAL', async () => {
  const repo = repository({ 'handoff.json': packet() });
  await resume(repo);
  repo.git('mv', 'handoff.json', 'old.handoff.json');
  repo.commit();
  expect(rulesOf(await check(repo.stage({ 'old.handoff.json': packet({ risks: ['none'] }) })))).toEqual([
    'handoff/token-not-rotated',
  ]);
});

testOnUnix("a link into a nested repository resumes that repository's packet, once", async () => {
  const outer = repository({}).write({ 'lib/handoff.json': packet() }).link('handoff.json', 'lib/handoff.json');
  outer.sub('lib').git('init', '--quiet');
  const wins = async (path: string) => (await resume(outer, path)).hasWon;
  expect([await wins('lib/handoff.json'), await wins('handoff.json')]).toEqual([true, false]);
});

test("an uncommitted packet cannot use up a committed one's token", async () => {
  const repo = repository({ 'a.handoff.json': packet() }).write({ 'b.handoff.json': packet({ risks: ['none'] }) });
  expect(rulesOf((await resume(repo, 'b.handoff.json')).report)).toEqual(['handoff/duplicate-token']);
  expect((await resume(repo, 'a.handoff.json')).hasWon).toBe(true);
});

test.each([
  ['check handoff.json', './handoff.json'],
  ['context', 'handoff.json'],
  ['explain', 'handoff.json'],
  ['brief handoff.json', 'CLAUDE.md'],
  ['resume handoff.json', './handoff.json'],
  ['resume handoff.json', 'HANDOFF.md'],
  ['resume handoff.json', receiptPath('other-token')],
  ['resume', '.cursor/rules/a.mdc'],
])('%s --output spares %s, and uses no token', async (command, path) => {
  const repo = repository({ [path]: 'Keep this.\n', 'handoff.json': packet() });
  expect((await repo.gate(...command.split(' '), `--output=${path}`)).code).toBe(2);
  expect(repo.git('status', '--short')).toBe('');
});

test('a receipt on a fetched branch counts', async () => {
  const [origin, clone] = [repository({ 'handoff.json': packet() }), folder()];
  clone.git('clone', '--quiet', origin.root, '.');
  origin.git('switch', '--quiet', '--create', 'search');
  await resume(origin, 'handoff.json', { by: 'ann' });
  origin.commit();
  expect(rulesOf(await check(clone, 'handoff.json'))).toEqual([]);
  clone.git('fetch', '--quiet');
  expect((await check(clone, 'handoff.json')).files[0]?.findings).toMatchObject([
    { severity: 'critical', message: expect.stringContaining('consumed by "ann"') },
  ]);
});

test.each([
  ['resume', 'CLAUDE.md', '# Guide\n'],
  ['resume', 'package.json', '{ "name": "shop" }'],
  ['resume', 'src/search.js', 'export const find = (a) => ({ a: b: c });\n'],
  ['stamp', 'README.md', '# Shop\n\n## Risks\n\nNone.\n'],
  ['stamp', 'HANDOFF.md', '## Completed\n\n- The index\n\n## Next steps\n\n- Copy it\n'],
])('%s refuses %s in one line, and leaves it alone', async (command, path, text) => {
  const dir = folder({ [path]: text });
  const { code, output } = await dir.gate(command, path);
  expect([code, output, dir.read(path)]).toEqual([2, expect.stringMatching(/^.* is not a handoff packet.*\n$/), text]);
});

test('a receipt that took a step for open still fits its reformatted packet, but not one with a new tick', async () => {
  const fields = packet({ next_action: ['Map the fields — fixed', 'Ask billing'] });
  const texts = Object.entries(fields).map(([name, value]) => [name, [value].flat()]);
  const content_sha256 = sha256(canonicalJson(Object.fromEntries(texts)));
  const receipt = {
    packet: 'handoff.json',
    content_sha256,
    source_sha256: 'of another layout',
    consumed_at: hoursAgo(0),
    consumed_by: 'ann',
  };
  const repo = repository({ [RECEIPT]: receipt });
  expect(rulesOf(await check(repo.stage({ 'handoff.json': fields })))).toEqual([]);
  const ticked = { ...fields, next_action: ['Map the fields — fixed', { task: 'Ask billing', done: true }] };
  expect(rulesOf(await check(repo.stage({ 'handoff.json': ticked })))).toContain('handoff/token-not-rotated');
});
