import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { receiptPath } from '../../../src/formats/handoff/receipts/receipt.js';
import { rulesOf, testOnUnix } from '../../support/assertions.js';
import { hoursAgo, packet, stalePacket } from '../../support/packets.js';
import { BUNDLE, folder, repository } from '../../support/scratch.js';

const RECEIPT = receiptPath('order-search-01');

test.each([
  ['in git', () => repository({ 'handoff.json': packet() })],
  ['outside git', () => folder({ 'handoff.json': packet() })],
])('%s, exactly one of many simultaneous calls wins', async (_, make) => {
  const dir = make();
  const results = await Promise.all(
    [...Array(8).keys()].map((agent) => dir.gate('resume', 'handoff.json', `--by=agent-${agent}`)),
  );
  const winner = results.findIndex(({ code }) => code === 0);
  const losers = results.toSpliced(winner, 1);
  expect(losers.map(({ code, stdout }) => [code, stdout.includes(`consumed by "agent-${winner}"`)])).toEqual(
    Array(7).fill([1, true]),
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
  expect([(await repo.gate('resume', 'handoff.json')).code, (await repo.gate('resume', 'handoff.json')).code]).toEqual([
    0, 1,
  ]);
});

test('a retry with the key writes the receipt that a crash lost, even days later, but not for another packet', async () => {
  const repo = repository({ 'handoff.json': packet() });
  const resume = async (...more: string[]) =>
    (await repo.gate('resume', 'handoff.json', '--idempotency-key=job-7', ...more)).code;
  await resume();
  const receipt = repo.read(RECEIPT);
  repo.write({ '.handoff': null });
  expect([await resume(`--now=${hoursAgo(-100)}`), repo.read(RECEIPT)]).toEqual([0, receipt]);
  expect(receipt).not.toContain('job-7');
  repo.write({ 'handoff.json': packet({ risks: ['none'] }) });
  expect(await resume()).toBe(1);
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
    await clone.gate('resume', name, `--now=${hoursAgo(0).slice(0, 16)}Z`);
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
});

test('resume says how far the repository has moved, and which mentioned paths are gone', async () => {
  const next_action = 'Edit src/a.ts, ./src/b.ts and lib/src/c.ts.';
  const repo = repository({
    'handoff.json': packet({ next_action }),
    'src/a.ts': 'a',
    'src/b.ts': 'b',
    'src/c.ts': 'c',
  });
  repo.commit({ 'src/a.ts': null, 'src/c.ts': null });
  repo.commit({ 'src/b.ts': null, 'lib/b.ts': 'b' });
  const { stdout } = await repo.gate('resume', 'handoff.json');
  expect(stdout.match(/(?<=Warning: ).*/g)?.sort()).toEqual([
    'The packet mentions src/a.ts, which has since been deleted.',
    'The packet mentions src/b.ts, which has since been renamed to lib/b.ts.',
    'The repository has moved on: 2 commits since the packet was last committed.',
  ]);
  expect(stdout).toContain(`git add ${RECEIPT}`);
});

test('a receipt that cannot be read still counts as consumed', async () => {
  const repo = repository({ [RECEIPT]: '<<<<<<< HEAD' }).stage({ 'handoff.json': packet() });
  expect(rulesOf(await repo.report('check'))).toEqual(['handoff/token-consumed']);
});

test.each(readdirSync(new URL('../../stored/receipts', import.meta.url)))(
  'the stored receipt %s still marks its packet as history',
  async (version) => {
    const stored = (name: string) => readFileSync(new URL(`../../stored/receipts/${version}/${name}`, import.meta.url));
    const repo = repository({ [RECEIPT]: stored('receipt.json') }).stage({ 'handoff.md': stored('packet.md') });
    expect((await repo.report('check')).files).toMatchObject([
      { label: 'handoff packet, already resumed', findings: [] },
    ]);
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
  await repo.gate('resume', 'handoff.json');
  repo.git('mv', 'handoff.json', 'old.handoff.json');
  repo.commit();
  expect(rulesOf(await repo.stage({ 'old.handoff.json': packet({ risks: ['none'] }) }).report('check'))).toEqual([
    'handoff/token-not-rotated',
  ]);
});
