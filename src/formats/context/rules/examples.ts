import { type Example, fileExample } from '../../../model/rule.js';

const AGENTS = { 'AGENTS.md': '# Rules\n' };
export const beside = (files: Example['files'], example: Example): Example => ({
  ...example,
  files: { ...files, ...example.files },
});
export const linkTo = (target: string): Example => ({
  shown: `CLAUDE.md -> ${target}`,
  files: AGENTS,
  symlinks: { 'CLAUDE.md': target },
});
export const claude = (text: string): Example => beside(AGENTS, fileExample('CLAUDE.md', text));
export const SKILL_TEXT = '---\nname: review\ndescription: Reviews code\n---\n';
export const skill = (lines: string, home = '.agents'): Example =>
  fileExample(`${home}/skills/review/SKILL.md`, `---\n${lines}\n---\n`);
export const goodSkill = (): Example => skill('name: review\ndescription: "Reviews code: style and logic"');
export const scoped = (path: string, line: string): Example =>
  beside({ 'src/a.ts': '' }, fileExample(path, `---\n${line}\n---\n`));
export const cursor = (line: string): Example => scoped('.cursor/rules/types.mdc', line);
