import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/model/report.js';
import { renderSarif } from '../../src/report/sarif.js';
import { check } from '../support/in-process.js';
import { stalePacket } from '../support/packets.js';
import { folder, repository } from '../support/scratch.js';
import { assign, task } from '../support/tasks.js';

// The schema is in draft 4, which the ajv that comes with it reads and ours does not.
const require = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
const Ajv = require('ajv') as new (options: object) => {
  validate(schema: unknown, data: unknown): boolean;
  errors: unknown;
  addMetaSchema(schema: unknown): void;
};
const schema: unknown = require('./schemas/sarif-2.1.0-rtm.5.json');

test('the SARIF log meets its schema, and places each finding', async () => {
  const repo = repository().stage({
    'my notes/handoff.json': stalePacket(),
    'vendor/a.tsk.xml': '',
    'CLAUDE.md': '@gone.md',
  });
  await repo.gate('check', '--format=sarif', '--output=out/gate.sarif');
  const log: unknown = JSON.parse(repo.read('out/gate.sarif'));
  const ajv = new Ajv({ schemaId: 'auto', logger: false });
  ajv.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'));
  expect([ajv.validate(schema, log), ajv.errors]).toEqual([true, null]);
  expect(ajv.validate(schema, { ...(log as object), runs: [{}] })).toBe(false);

  const at = (uri: string, startLine: number) => [
    { physicalLocation: { artifactLocation: { uri }, region: { startLine } } },
  ];
  const results = [
    { ruleId: 'context/dead-import', level: 'warning', locations: at('CLAUDE.md', 1) },
    { ruleId: 'handoff/stale', level: 'error', locations: at('my%20notes/handoff.json', 16) },
  ];
  expect(log).toMatchObject({ runs: [{ results }] });
});

test('it has at most 25,000 results, keeps the worst, and says so', async () => {
  const report = await check(folder({ 'a.tsk.xml': task(assign('userName', 'Ada')), 'z.tsk.xml': '<' }), '.');
  const files = report.files.map((file) =>
    file.path === 'a.tsk.xml'
      ? {
          ...file,
          findings: Array<Finding[]>(25_025)
            .fill([...file.findings])
            .flat(),
        }
      : file,
  );
  const log = renderSarif({ ...report, files }, []);
  const [run] = (JSON.parse(log) as { runs: { results: object[]; invocations: object }[] }).runs;
  expect([run?.results.length, run?.results[0], JSON.stringify(run?.invocations)]).toEqual([
    25_000,
    expect.objectContaining({ ruleId: 'file/unreadable' }),
    expect.stringContaining('25,000 of 25,026'),
  ]);
});
