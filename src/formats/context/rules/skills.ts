import { defineRule, fileExample, type Problem } from '../../../model/rule.js';
import type { Span } from '../../../text/lines.js';
import { grouped, quote } from '../../../text/phrases.js';
import { fieldsOf } from '../read/front-matter.js';
import { FIRST_LINE, headerOf, isOnlyForClaude, isSkill } from '../read/skills.js';
import type { ContextSubject } from '../subject.js';
import { goodSkill, skill, SKILL_TEXT } from './examples.js';

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;

function keyAt(text: string, key: string): Span {
  const start = fieldsOf(text).get(key)?.at.start;
  return start === undefined ? FIRST_LINE : { start, end: start + key.length };
}

export const skillFrontMatter = defineRule<ContextSubject>({
  id: 'context/skill-front-matter',
  group: 'health',
  severity: 'warning',
  reason:
    'Most loaders drop a skill unless it opens with closed, valid YAML front matter. Claude Code is more lenient, which hides the fault.',
  recovery: 'Start {file} with YAML between two --- lines, and quote any value that contains a colon.',
  bad: () => skill('name: review\ndescription: Reviews code: style and logic'),
  good: goodSkill,
  async check({ file }) {
    const header = await headerOf(file);
    return header && 'problem' in header ? [header.problem] : [];
  },
});

function fieldFault(key: string, value: unknown, limit: number): string | undefined {
  if (typeof value === 'object' && value !== null) return `YAML reads the ${key} as a list or a map, not as text`;
  if (typeof value === 'number' || typeof value === 'boolean') return undefined;
  const { length } = Array.from(typeof value === 'string' ? value.trim() : '');
  if (length === 0) return `the front matter has no ${key}`;
  return length > limit ? `the ${key} has ${grouped(length)} characters; the limit is ${grouped(limit)}` : undefined;
}

/**
 * Codex refuses a long name (Dicklesworthstone/jeffreysprompts.com#5), and Copilot one with a colon
 * (google-labs-code/stitch-skills#39). The spec also forbids capitals, dots and spaces, but loaders differ on those.
 */
function nameFault(name: unknown): string | undefined {
  const refused = typeof name === 'string' ? /[^\w. -]/u.exec(name.trim())?.[0] : undefined;
  return (
    fieldFault('name', name, MAX_NAME) ?? (refused && `the name has ${quote(refused)} in it, which Copilot refuses`)
  );
}

export const skillMetadata = defineRule<ContextSubject>({
  id: 'context/skill-metadata',
  group: 'health',
  severity: 'warning',
  reason:
    'An agent picks a skill by its name and description, and loaders refuse one that is missing or too long. The name is not checked where only Claude Code loads the skill.',
  recovery: 'Give {file} a description of at most 1,024 characters, in quotes if it starts with a bracket.',
  bad: () => skill('name: review'),
  good: goodSkill,
  async *check({ file, text, run }): AsyncGenerator<Problem> {
    const header = await headerOf(file);
    if (!header || 'problem' in header) return;
    const ofName = nameFault(header.values.name);
    if (ofName && !(await isOnlyForClaude(file.path, run))) {
      const recovery = `Give {file} a name of at most ${MAX_NAME} lower-case letters, digits and hyphens.`;
      yield { message: ofName, at: keyAt(text, 'name'), recovery };
    }
    const ofDescription = fieldFault('description', header.values.description, MAX_DESCRIPTION);
    if (ofDescription) yield { message: ofDescription, at: keyAt(text, 'description') };
  },
});

export const argumentHint = defineRule<ContextSubject>({
  id: 'context/argument-hint',
  group: 'health',
  severity: 'warning',
  reason:
    'YAML reads a hint in bare brackets as a list, and Copilot CLI then drops the skill. A skill that only Claude Code loads is reported only when it is changed or named.',
  recovery: 'Put the argument-hint of {file} in quotes.',
  bad: () => skill('name: review\ndescription: Reviews code\nargument-hint: [folder]'),
  good: () => skill('name: review\ndescription: Reviews code\nargument-hint: "[folder]"'),
  async check({ file, text, run }) {
    const header = await headerOf(file);
    const hint = header && 'values' in header ? header.values['argument-hint'] : undefined;
    if (typeof hint !== 'object' || hint === null) return [];
    if (file.status === 'found' && !file.isReliedOn && (await isOnlyForClaude(file.path, run))) return [];
    const message = `YAML reads argument-hint as a ${Array.isArray(hint) ? 'list' : 'map'}, so Copilot CLI drops the skill`;
    return [{ message, at: keyAt(text, 'argument-hint') }];
  },
});

/** Source: openai/codex#11332. Other agents follow such a link, so only Codex's directories are checked. */
export const linkedSkill = defineRule<ContextSubject>({
  id: 'context/linked-skill',
  group: 'health',
  severity: 'warning',
  reason: "Codex follows a link to a skill's directory, but skips a SKILL.md that is itself a link.",
  recovery: 'Link the directory of {file}, and not the file.',
  bad: () => ({
    shown: '.agents/skills/review/SKILL.md -> ../../../skills/review/SKILL.md',
    files: fileExample('skills/review/SKILL.md', SKILL_TEXT).files,
    symlinks: { '.agents/skills/review/SKILL.md': '../../../skills/review/SKILL.md' },
  }),
  good: () => ({
    shown: '.agents/skills/review -> ../../skills/review',
    files: fileExample('skills/review/SKILL.md', SKILL_TEXT).files,
    symlinks: { '.agents/skills/review': '../../skills/review' },
  }),
  *check({ file: { path, kind } }) {
    if (kind === 'symlink' && isSkill(path) && /^\.(?:agents|codex)\//.test(path))
      yield { message: 'Codex skips a SKILL.md that is a symbolic link' };
  },
});
