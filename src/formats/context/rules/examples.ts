import { type Example, fileExample, type Rule } from '../../../model/rule.js';

const AGENTS = { 'AGENTS.md': '# Rules\n' };
const beside = (files: Example['files'], example: Example): Example => ({
  ...example,
  files: { ...files, ...example.files },
});
const linkTo = (target: string): Example => ({
  shown: `CLAUDE.md -> ${target}`,
  files: AGENTS,
  symlinks: { 'CLAUDE.md': target },
});
const claude = (text: string): Example => beside(AGENTS, fileExample('CLAUDE.md', text));
const skill = (lines: string): Example => fileExample('.claude/skills/review/SKILL.md', `---\n${lines}\n---\n`);
const goodSkill = (): Example => skill('name: review\ndescription: "Reviews code: style and logic"');
const scoped = (path: string, line: string): Example =>
  beside({ 'src/a.ts': '' }, fileExample(path, `---\n${line}\n---\n`));
const cursor = (line: string): Example => scoped('.cursor/rules/types.mdc', line);

export const CONTEXT_RULES = {
  brokenSymlink: {
    id: 'context/broken-symlink',
    severity: 'warning',
    reason: 'An agent skips a link that leads nowhere, without a word.',
    recovery: 'Point {file} at a file that exists, or delete it.',
    bad: () => linkTo('docs/AGENTS.md'),
    good: () => linkTo('AGENTS.md'),
  },
  symlinkAsText: {
    id: 'context/symlink-as-text',
    severity: 'warning',
    reason:
      "A link that was copied or committed as a plain file gives the agent a file's name in place of its guidance.",
    recovery: 'Make {file} a symbolic link again, or put @ before the name to import it.',
    bad: () => claude('AGENTS.md'),
    good: () => claude('@AGENTS.md'),
  },
  skillFrontMatter: {
    id: 'context/skill-front-matter',
    severity: 'warning',
    reason:
      'Most loaders drop a skill unless it opens with closed, valid YAML front matter. Claude Code is more lenient, which hides the fault.',
    recovery: 'Start {file} with YAML between two --- lines, and quote any value that contains a colon.',
    bad: () => skill('name: review\ndescription: Reviews code: style and logic'),
    good: goodSkill,
  },
  skillMetadata: {
    id: 'context/skill-metadata',
    severity: 'warning',
    reason:
      'An agent picks a skill by its name and description, and loaders refuse a description over 1,024 characters.',
    recovery: 'Give {file} a name, and a description of at most 1,024 characters.',
    bad: () => skill('name: review'),
    good: goodSkill,
  },
  deadImport: {
    id: 'context/dead-import',
    severity: 'warning',
    reason: 'An @import that names no file, or has a colon or comma stuck to it, loads nothing.',
    recovery: 'Correct or remove the import in {file}. If it is not meant as one, put it in backticks.',
    bad: () => claude('@AGENTS.md\nSee @docs/missing.md'),
    good: () => claude('@AGENTS.md\nAsk @octocat'),
  },
  misnamed: {
    id: 'context/misnamed',
    severity: 'warning',
    reason: 'Agents match names exactly, so a wrong extension or case means that the file is never loaded.',
    recovery: 'Rename {file} to the name that its tool loads.',
    bad: () => fileExample('.cursor/rules/style.md', '# Style\n'),
    good: () => fileExample('.cursor/rules/style.mdc', '# Style\n'),
  },
  mdcFrontMatter: {
    id: 'context/mdc-front-matter',
    severity: 'warning',
    reason:
      'Cursor cannot tell when to apply a rule whose front matter is unclosed, or whose alwaysApply is not true or false.',
    recovery: 'Close the front matter of {file} with ---, and set alwaysApply to true or false.',
    bad: () => cursor('alwaysApply: always'),
    good: () => cursor('globs: **/*.ts\nalwaysApply: false'),
  },
  wrongScopeKey: {
    id: 'context/wrong-scope-key',
    severity: 'warning',
    reason: "Claude Code ignores Cursor's globs key, so the rule is loaded for every file.",
    recovery: 'Rename globs to paths in {file}.',
    bad: () => scoped('.claude/rules/types.md', 'globs: src/**'),
    good: () => scoped('.claude/rules/types.md', 'paths: src/**'),
  },
  overBudget: {
    id: 'context/over-budget',
    severity: 'warning',
    reason:
      'Codex cuts the AGENTS.md files from root to leaf at 32,768 bytes by default, and Windsurf cuts a rule at 12,000 characters.',
    recovery: 'Shorten {file}, and move detail to files that the agent opens when it needs them.',
    bad: () => fileExample('AGENTS.md', 'x'.repeat(32_769), 'AGENTS.md, 32,769 bytes'),
    good: () => fileExample('AGENTS.md', 'x'.repeat(32_768), 'AGENTS.md, 32,768 bytes'),
  },
  shadowedAgents: {
    id: 'context/agents-not-imported',
    severity: 'notice',
    reason: 'Claude Code reads AGENTS.md only where there is no CLAUDE.md. That may be what you want.',
    recovery: 'Add a line @AGENTS.md to {file} if Claude Code should read both.',
    bad: () => claude('See [AGENTS.md](AGENTS.md)'),
    good: () => claude('@AGENTS.md'),
  },
  unmatchedGlobs: {
    id: 'context/unmatched-globs',
    severity: 'notice',
    reason: 'A rule that is scoped to files which do not exist is never loaded.',
    recovery: 'Correct the globs in {file}, or delete the rule.',
    bad: () => cursor('globs: lib/**/*.py'),
    good: () => cursor('globs: src/**/*.ts'),
  },
  tesslCache: {
    id: 'context/tessl-cache',
    severity: 'notice',
    reason:
      ".tessl/ is Tessl's cache, so it is left out of the context. A committed cache stays in a scenario's baseline.",
    recovery: 'To strip it too, add ".tessl/**" to context.include in .handoff-gate.json.',
    bad: () => fileExample('.tessl/plugins/acme/style/tile.json', '{}'),
    good: () => fileExample('tessl.json', '{}'),
  },
} satisfies Record<string, Rule>;
