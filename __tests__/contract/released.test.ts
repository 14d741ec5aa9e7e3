// What was written against a release, or stored by one, keeps working.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { rulesOf } from '../support/assertions.js';
import { packet, stalePacket } from '../support/packets.js';
import { folder, PROJECT, repository } from '../support/scratch.js';

const read = (path: string) => readFileSync(join(PROJECT, path), 'utf8');

const contract = JSON.parse(read('__tests__/stored/contract-0.1.0.json')) as {
  rules: Record<string, string>;
  flags: Record<string, string[]>;
} & Record<'exports' | 'configKeys' | 'inputs' | 'outputs', string[]>;

test('every rule keeps its id and its severity', async () => {
  const { stdout } = await folder().bundle('explain', '--format=json');
  const rules = JSON.parse(stdout) as { id: string; severity: string }[];
  expect(Object.fromEntries(rules.map(({ id, severity }) => [id, severity]))).toMatchObject(contract.rules);
});

test.each(Object.entries(contract.flags))('%s keeps its flags', async (command, flags) => {
  const { stdout } = await folder().gate(command, '--help');
  expect(stdout).toContain(`handoff-gate ${command}`);
  expect(stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? []).toEqual(expect.arrayContaining(flags));
});

test('the library keeps its exports', async () => {
  const url = pathToFileURL(join(PROJECT, 'dist/library/index.js')).href;
  const script = `import(${JSON.stringify(url)}).then((all) => console.log(Object.keys(all).join()))`;
  const { stdout } = await folder().run(process.execPath, ['-e', script]);
  expect(stdout.trim().split(',')).toEqual(expect.arrayContaining(contract.exports));
});

test.each(['inputs', 'outputs'] as const)('the Action keeps its %s', (part) => {
  const action = parse(read('action.yml')) as Record<typeof part, object>;
  expect(Object.keys(action[part])).toEqual(expect.arrayContaining(contract[part]));
});

test.each(contract.configKeys)('the config keeps %s', (key) => {
  const path = key.split('.').flatMap((name) => ['properties', name]);
  expect(JSON.parse(read('schemas/config.schema.json'))).toHaveProperty(path);
});

test('the JSON report fits its schema', async () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read('schemas/report.schema.json')) as object);
  const repo = repository({ 'AGENTS.md': '# Rules\n' });
  repo.commit({
    'a.handoff.json': stalePacket(),
    'b.handoff.json': packet({ resume_token: 'second-token' }),
    'a.tsk.xml': read('examples/tasker/bad.tsk.xml'),
    'fixtures/b.tsk.xml': read('examples/tasker/good.tsk.xml'),
    'CLAUDE.md': '@gone.md\n',
  });
  const report = await repo.report('check', '--base=HEAD~1', '--repo=acme/shop');
  expect([report.files.length, report.skipped.length, report.scenario === null]).toEqual([4, 1, false]);
  for (const each of [report, await repo.report('context'), await repo.report('scenario', '--repo=acme/shop')]) {
    expect([validate(each), validate.errors]).toEqual([true, null]);
  }
  expect(validate({ ...report, files: [{ ...report.files[0], checks: {} }] })).toBe(false);
});

const RESUMED = join(PROJECT, '__tests__/stored/resumed/v1');

test.each(readdirSync(RESUMED))('%s, resumed under 0.1.0, counts as resumed until it is edited', async (sample) => {
  const name = sample.replace('-', '.handoff.');
  const repo = repository();
  cpSync(join(RESUMED, sample), repo.root, { recursive: true });
  repo.commit();
  const report = await repo.report('check', '--all');
  expect(report.files).toMatchObject([
    { path: name, classification: 'CLEAN', label: 'handoff packet, already resumed' },
  ]);
  const again = await repo.gate('resume', name);
  expect([again.code, again.output]).toEqual([1, expect.stringContaining('night-agent')]);

  const edited = readFileSync(repo.path(name), 'latin1').replace('the new index', 'the newer index');
  repo.stage({ [name]: Buffer.from(edited, 'latin1') });
  expect(rulesOf(await repo.report('check'))).toContain('handoff/token-not-rotated');
});
