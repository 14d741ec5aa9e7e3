import { expect, test } from '@jest/globals';
import { check } from '../support/in-process.js';
import { dated, FORMS, judge, packet } from '../support/packets.js';
import { repository } from '../support/scratch.js';
import { moved, PROJECT_FILES, referencesIn } from './support.js';

const NEXT = 'Run tools/migrate.sh on staging';
const NOTES = `# Handoff\n\n## Done\n\n- Wrote the invoice export\n\n## Next steps\n\n1. ${NEXT}\n`;
const NO_MIGRATE = { 'tools/migrate.sh': null };
const DELETED = /^\S+ names tools\/migrate\.sh, which (?:this change deletes|commit \w+ deleted)$/;

test.each(['plain.json', 'block.yaml', 'headings.md', 'bold.md'])('a removal is reported once in %s', async (form) => {
  const path = `handoff/${form}`;
  const text = FORMS[form]?.(packet({ next_action: NEXT })) ?? '';
  const line = text.split('\n').findIndex((each) => each.includes(NEXT)) + 1;
  const repo = repository({ ...PROJECT_FILES, [path]: text }).stage(NO_MIGRATE);
  expect(referencesIn(await check(repo))).toEqual([
    `${path}:${line} names tools/migrate.sh, which this change deletes`,
  ]);
});

test('stamp keeps the finding, and resume shows it', async () => {
  const repo = repository({ ...PROJECT_FILES, 'handoff.json': JSON.stringify(packet({ next_action: NEXT })) });
  repo.commit(NO_MIGRATE);
  await repo.gate('stamp', 'handoff.json');
  repo.commit();
  expect(referencesIn(await check(repo, 'handoff.json'))).toEqual([expect.stringMatching(DELETED)]);
  expect((await repo.gate('resume')).output).toMatch(/names tools\/migrate\.sh, which commit \w+ deleted/);
});

test('a resumed packet is left alone, until someone reads it', async () => {
  const repo = repository({
    ...PROJECT_FILES,
    'HANDOFF.md': FORMS['headings.md']?.(packet({ next_action: NEXT })) ?? '',
  });
  await repo.gate('resume', 'HANDOFF.md');
  repo.commit();
  expect(referencesIn(await check(repo.stage(NO_MIGRATE)))).toEqual([]);
  repo.commit();
  expect(referencesIn(await check(repo, '--all'))).toEqual([]);
  expect((await repo.gate('brief', 'HANDOFF.md')).output).toMatch(/names tools\/migrate\.sh, which commit/);
});

test('of free-form handoffs, only those that are not history are told', async () => {
  const paths = ['HANDOFF.md', 'handoffs/2026-03-01.md', 'handoffs/2026-03-02.md', 'handoffs/archive/search.md'];
  const repo = repository({ ...PROJECT_FILES, ...Object.fromEntries(paths.map((path) => [path, NOTES])) });
  const places = (found: string[]) => found.map((each) => each.replace(/ .*/, ''));
  const told = ['HANDOFF.md:9', 'handoffs/2026-03-02.md:9'];
  expect(places(referencesIn(await check(repo.stage(NO_MIGRATE))))).toEqual(told);
  repo.commit();
  expect(places(referencesIn(await check(repo, '--all')))).toEqual(told);
  expect(referencesIn(await check(repo, 'handoffs/archive/search.md'))).toEqual([expect.stringMatching(DELETED)]);
});

test('a handoff that names uncommitted work says which file to add', async () => {
  const text = `${NOTES}2. Test \`src/export.ts\` with \`local.env\`, then write \`src/import.ts\`\n`;
  const repo = repository({ ...PROJECT_FILES, '.gitignore': '*.env\n' })
    .stage({ 'HANDOFF.md': text })
    .write({ 'src/export.ts': '', 'local.env': '' });
  const report = await repo.report('check');
  expect(referencesIn(report)).toEqual(['HANDOFF.md:10 names src/export.ts, which is on disk but not in this commit']);
  expect(report.files[0]?.findings[0]?.recovery).toContain('git add src/export.ts');
});

test('the library has no repository, and so judges no link', async () => {
  const text = FORMS['headings.md']?.(dated({ completed: ['Wrote [the plan](plan.md)'] })) ?? '';
  expect((await judge(text)).findings).toEqual([]);
});

test('in a handoff that is a log, only the newest session and what stands outside them are told', async () => {
  const headings = [
    '## For session 5',
    '## Session 4',
    '## Session 3',
    '### Files',
    '## Setup',
    '## Session 2026-03-01',
  ];
  const text = ['# Handoff, session 1', ...headings].map((heading) => `${heading}\n${NEXT}\n`).join('');
  const repo = repository({ ...PROJECT_FILES, 'HANDOFF.md': text }).stage(NO_MIGRATE);
  expect(referencesIn(await check(repo)).map((each) => each.replace(/ .*/, ''))).toEqual(
    [2, 4, 12, 14].map((line) => `HANDOFF.md:${line}`),
  );
});

test('of dated headings, only the newest is told', async () => {
  const headings = ['# Handoff', '## Setup, 2026-01-05', '## Shipped 2026-03-01', '## Shipped 2026-03-02'];
  const text = headings.map((heading) => `${heading}\n${NEXT}\n`).join('');
  const repo = repository({ ...PROJECT_FILES, 'HANDOFF.md': text }).stage(NO_MIGRATE);
  expect(referencesIn(await check(repo)).map((each) => each.replace(/ .*/, ''))).toEqual(
    [2, 8].map((line) => `HANDOFF.md:${line}`),
  );
});

test('--fix leaves a resumed packet as its receipt knows it', async () => {
  const repo = repository({ ...PROJECT_FILES, 'handoff.json': packet({ next_action: NEXT }) });
  await repo.gate('resume');
  repo.commit(moved('tools/migrate.sh', 'bin/migrate.sh'));
  await repo.gate('check', '--fix', 'handoff.json');
  expect(repo.git('status', '--short')).toBe('');
});
