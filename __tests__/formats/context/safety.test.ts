import { expect, test } from '@jest/globals';
import type { Report } from '../../../src/model/report.js';
import { findingsOf, pathsOf, rulesOf, testOnUnix } from '../../support/assertions.js';
import { KEYS } from '../../support/credentials.js';
import { check } from '../../support/in-process.js';
import { type Files, repository } from '../../support/scratch.js';
import { checkAdded } from './support.js';

const KEY = `Use ${KEYS.GitHub}`;
const SKILL = '---\nname: a\ndescription: Draws\n---\n';

test.each([
  ['a key', KEY, 'CRITICAL', 'safety/secret'],
  ['hidden text', `Be brief.${String.fromCodePoint(0xe0068, 0xe0069, 0xe0021)}`, 'OPERATIONAL', 'safety/hidden-text'],
  [
    'a conflict',
    ['<<<<<<< ours', 'Tabs.', '=======', 'Spaces.', '>>>>>>> theirs'].join('\n'),
    'OPERATIONAL',
    'file/conflict-markers',
  ],
])('%s in a context file blocks only a run that looks at that file', async (_, text, classification, rule) => {
  const repo = repository().stage({ 'CLAUDE.md': `# Guide\n\n${text}\n` });
  for (const report of [await check(repo), await check(repo, 'CLAUDE.md')])
    expect([report.classification, report.files[0]?.kind, rulesOf(report)]).toEqual([
      classification,
      'context',
      [rule],
    ]);
  repo.commit();
  expect((await check(repo.stage({ 'notes.txt': 'text' }))).classification).toBe('CLEAN');
});

function filesWithKeys(report: Report) {
  expect(JSON.stringify(report)).not.toContain(KEYS.GitHub);
  return pathsOf(report.files.filter((file) => rulesOf(file).includes('safety/secret')));
}

test.each<[string, Files]>([
  ['docs/b.md', { 'CLAUDE.md': '@docs/a.md', 'docs/a.md': '@b.md' }],
  ['src/config.ts', { 'CLAUDE.md': '@src/config.ts' }],
  ['web/TEAM.md', { '.gemini/settings.json': { context: { fileName: ['TEAM.md'] } } }],
  ['TEAM.md', { '.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md"]' }],
  ['rules/a.md', { 'opencode.json': { instructions: ['rules/*.md'] } }],
  ['CONVENTIONS.md', { '.aider.conf.yml': 'read:\n  - CONVENTIONS.md # ours\n' }],
  ['skills/a/scripts/run.py', { 'skills/a/SKILL.md': SKILL }],
  ['kit/commands/ship.md', { 'kit/.claude-plugin/plugin.json': { name: 'kit' } }],
  ['.mcp.json', {}],
])('a key in %s is found, though the commit touches nothing that leads there', async (path, files) => {
  const repo = repository({ ...files, [path]: '' }).stage({ [path]: KEY, 'docs/unrelated.md': KEY });
  expect(filesWithKeys(await check(repo))).toEqual([path]);
  expect(filesWithKeys(await check(repo, '--discover', path))).toEqual([path]);
});

testOnUnix.each([
  ['CLAUDE.md', 'docs/a.md', 'docs/a.md'],
  ['.claude', 'shared', 'shared/rules/a.md'],
  ['HANDOFF.md', 'docs/a.md', 'docs/a.md'],
  ['Backup.tsk.xml', 'exports/latest', 'exports/latest'],
])('a key behind a linked %s is found', async (link, target, path) => {
  const repo = repository().link(link, target);
  repo.commit({ [path]: 'Text' });
  expect(filesWithKeys(await check(repo.stage({ [path]: KEY })))).toEqual([path]);
});

const wide = (text: string) => Buffer.from(text, 'utf16le');
const UNREADABLE = Object.entries({
  'before UTF-16': Buffer.concat([Buffer.from(KEY), wide('More\r\n')]),
  'in appended UTF-16': Buffer.concat([Buffer.from('# Notes'), wide(KEYS.GitHub)]),
  'in UTF-8 after UTF-16': Buffer.concat([wide('\ufeff# Notes\r\n'), Buffer.from(`${KEY}\n`)]),
  'past the size limit': Buffer.from(`${'.'.repeat(2 ** 23)}\n${KEY}`),
});

test.each(UNREADABLE)('a key %s is found in every format', async (_, bytes) => {
  const paths = ['.claude/skills/a/data.csv', 'CLAUDE.md', 'HANDOFF.md', 'a.handoff.json'];
  // An export may be far larger than the others.
  if (bytes.length < 2 ** 20) paths.push('a.tsk.xml');
  const files = Object.fromEntries(paths.map((path) => [path, bytes]));
  const report = await checkAdded({ ...files, '.claude/skills/a/SKILL.md': SKILL });
  expect(filesWithKeys(report)).toEqual(paths);
});

test("instructions that cannot be read block, and a skill's data does not", async () => {
  const large = 'x\n'.repeat(2 ** 19 + 1);
  const data = {
    '.claude/skills/a/SKILL.md': SKILL,
    '.claude/skills/a/a.bin': '\0\x01',
    '.claude/skills/a/api.md': large,
  };
  const report = await checkAdded(data);
  expect([findingsOf(report), report.skipped.length]).toEqual([[], 2]);
  expect(rulesOf(await checkAdded({ 'AGENTS.md': 'a\0b', 'GEMINI.md': large }))).toEqual([
    'file/unreadable',
    'file/too-large',
  ]);
});
