import { expect, test } from '@jest/globals';
import { pathsOf, rulesOf } from '../support/assertions.js';
import { check } from '../support/in-process.js';
import { hoursAgo, packet, stalePacket } from '../support/packets.js';
import { folder, repository } from '../support/scratch.js';
import { GOOD_TASK } from '../support/tasks.js';

const configured = (config: object | string) => repository({ '.handoff-gate.json': config });

test.each([
  [{ ignores: [] }, 'unknown key "ignores"; did you mean ignore?'],
  [{ handoff: { maxAge: 3 } }, 'unknown key "maxAge" in handoff; did you mean maxAgeHours?'],
  [{ overrides: [{ files: ['a'], rules: { 'handoff/stael': 'off' } }] }, 'did you mean handoff/stale?'],
  [{ rules: { 'handoff/stale': 'warn' } }, 'rules.handoff/stale must be one of off, notice, warning, error, critical'],
  [{ ignore: [''] }, 'ignore.0 must not be blank'],
  ['{\n  "failOn" "never"\n}', '.handoff-gate.json:2: not valid JSON: expected a colon'],
  ['\n', '.handoff-gate.json is empty'],
  ['```json\n{}\n```\n', 'code fence'],
  ['[]', 'the top level must be object'],
  ['config/gate.json', 'is a symbolic link'],
])('a bad config is refused in one line: %j', async (config, cause) => {
  const failure = check(folder({ '.handoff-gate.json': config }), '.');
  await expect(failure).rejects.toThrow(cause);
  await expect(failure).rejects.toThrow(/^.*$/);
});

test('a config with a BOM, comments and a trailing comma is read', async () => {
  const repo = configured('\ufeff{ // Slow project\r\n"handoff": { "maxAgeHours": 200, } }');
  expect((await check(repo.stage({ 'handoff.json': stalePacket() }))).classification).toBe('CLEAN');
});

test('the staged config decides, and editing it is a warning', async () => {
  const off = { '.handoff-gate.json': { rules: { 'handoff/stale': 'off', 'config/changed': 'off' } } };
  const repo = repository({}).stage({ 'handoff.json': stalePacket() }).write(off);
  expect(rulesOf(await check(repo))).toEqual(['handoff/stale']);
  const report = await check(repo.stage());
  expect(rulesOf(report)).toEqual(['config/changed']);
  expect(report.files[1]?.checks[1]).toEqual({ name: 'freshness', status: 'skip', detail: 'turned off in the config' });
});

test('a later override wins, and an option wins over the config', async () => {
  const overrides = ['off', 'critical'].map((level) => ({ files: ['old/**'], rules: { 'handoff/stale': level } }));
  const repo = configured({ failOn: 'never', overrides }).stage({ 'old/handoff.json': stalePacket() });
  expect(await repo.report('check')).toMatchObject({ classification: 'CRITICAL', code: 0 });
  expect((await repo.report('check', '--fail-on=critical')).code).toBe(1);
});

test('what is ignored is skipped in a change, left out of a search, and checked when it is named', async () => {
  const files = { 'legacy/a.tsk.xml': GOOD_TASK, 'vendor/b.tsk.xml': GOOD_TASK, 'vendor/kept.tsk.xml': GOOD_TASK };
  const repo = configured({ ignore: ['./legacy/', 'legacy/*.xml'], tasker: { include: ['vendor/kept.*'] } }).stage(
    files,
  );
  const checked = async (...args: string[]) => {
    const { files: found, skipped } = await check(repo, ...args);
    return [pathsOf(found), pathsOf(skipped)];
  };
  expect(await checked()).toEqual([['vendor/kept.tsk.xml'], ['legacy/a.tsk.xml', 'vendor/b.tsk.xml']]);
  expect(await checked('.')).toEqual([['vendor/kept.tsk.xml'], []]);
  expect(await checked('legacy', 'vendor/b.tsk.xml')).toEqual([['legacy/a.tsk.xml', 'vendor/b.tsk.xml'], []]);
});

test('handoff.require asks only that a packet exists', async () => {
  const repo = repository({
    '.handoff-gate.json': { handoff: { require: ['state/*.json'] } },
    'state/a.json': stalePacket(),
  });
  expect((await repo.stage({ 'a.txt': '' }).gate()).output).toBe('');
  expect(rulesOf(await check(repo.stage({ 'state/a.json': null })))).toEqual(['file/missing']);
});

test('the token list may be kept out of git, but not out of the repository', async () => {
  const repo = configured({ handoff: { consumed: 'used.txt' } }).stage({ 'handoff.json': packet() });
  await expect(check(repo)).rejects.toThrow('cannot read the consumed-token list used.txt');
  expect(rulesOf(await check(repo.write({ 'used.txt': '\ufefforder-search-01\r\n' })))).toEqual([
    'handoff/token-consumed',
  ]);
  repo.stage({ '.handoff-gate.json': { handoff: { consumed: '../used.txt' } } });
  await expect(check(repo)).rejects.toThrow('outside the repository');
});

test.each(['// used\n["order-search-01"]', '```json\n[\n"order-search-01"\n]\n```'])(
  'a token list of %j is refused, and not read as lines',
  async (list) => {
    const repo = configured({ handoff: { consumed: 'used.txt' } }).stage({
      'handoff.json': packet(),
      'used.txt': list,
    });
    await expect(check(repo)).rejects.toThrow('only a JSON array');
  },
);

test('the commit clock excuses a packet only while its committed content is what is checked', async () => {
  const repo = configured({ handoff: { clock: 'commit' } });
  repo.commit({ 'handoff.json': stalePacket() }, `--date=${hoursAgo(90)}`);
  const verdict = async (...args: string[]) => (await check(repo, ...args)).classification;
  expect([await verdict('--all'), await verdict('--base=HEAD~'), await verdict('handoff.json')]).toEqual([
    'CLEAN',
    'CLEAN',
    'OPERATIONAL',
  ]);
  repo.stage({ 'handoff.json': stalePacket({ risks: ['none'] }) });
  expect([await verdict('--all'), await verdict()]).toEqual(['OPERATIONAL', 'OPERATIONAL']);
});
