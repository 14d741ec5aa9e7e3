import { expect, test } from '@jest/globals';
import { testOnUnix } from '../../support/assertions.js';
import { check } from '../../support/in-process.js';
import { type Files, repository } from '../../support/scratch.js';
import { audit } from './support.js';

/** A text of that many estimated tokens. */
const text = (tokens: number, start = '') => `${start}\n`.padEnd(tokens * 4, 'x');
const rule = (tokens: number, line: string) => text(tokens, `---\n${line}\n---`);

test.each<[string, Files, Record<string, number>]>([
  [
    'imports, each once',
    { 'CLAUDE.md': text(10, '@a.md @b.md'), 'a.md': text(20, '@b.md'), 'b.md': text(40, '@a.md') },
    { 'Claude Code': 70 },
  ],
  [
    'nothing that is loaded later',
    { 'CLAUDE.md': text(10), 'web/CLAUDE.md': text(20), '.claude/commands/a.md': text(40) },
    { 'Claude Code': 10 },
  ],
  [
    'rules with no scope',
    { '.claude/rules/a.md': text(10), '.claude/rules/b.md': rule(20, 'paths: "*"') },
    { 'Claude Code': 10 },
  ],
  [
    "a skill's name and description",
    { '.claude/skills/a/SKILL.md': rule(500, 'name: tidy\ndescription: Tidies a') },
    { 'Claude Code': 3 },
  ],
  [
    'what each agent takes of AGENTS.md',
    {
      'AGENTS.md': text(10),
      'CLAUDE.md': text(20),
      '.cursor/rules/a.mdc': rule(40, 'alwaysApply: true'),
      '.cursor/rules/b.mdc': text(80),
    },
    { 'Claude Code': 20, Codex: 10, Cursor: 50 },
  ],
  [
    "the name in Gemini's settings",
    { 'GEMINI.md': text(10), 'TEAM.md': text(20), '.gemini/settings.json': { context: { fileName: 'TEAM.md' } } },
    { Gemini: 20 },
  ],
  ['no import that is broken', { 'GEMINI.md': text(10, '@a.md. @../b.md'), 'a.md': text(20) }, { Gemini: 10 }],
])('a session starts with %s', async (_, files, tokens) => {
  expect((await audit(files)).context.tokens).toEqual(tokens);
});

testOnUnix('a link counts as the file behind it', async () => {
  const repo = repository()
    .link('CLAUDE.md', 'docs/a.md')
    .stage({ 'docs/a.md': text(100) });
  expect((await check(repo, '--all')).context.tokens).toEqual({ 'Claude Code': 100 });
});
