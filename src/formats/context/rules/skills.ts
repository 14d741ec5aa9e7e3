// Skills that an agent drops or misreads. Loaders differ, so a fault is a warning where an agent of this repository is
// known to mind it, and a notice where only the Agent Skills specification does.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { defineRule, fileExample, type Problem } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { baseName, directoryOf } from '../../../text/paths.js';
import { grouped, quote } from '../../../text/phrases.js';
import { type Definition, definitionOf } from '../read/definitions.js';
import { FIRST_LINE, headerOf, keyAt, textOf } from '../read/front-matter.js';
import type { ContextSubject } from '../subject.js';
import { goodSkill, skill, SKILL_TEXT } from './examples.js';

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;
const CLAUDE_DESCRIPTION = 1536;

/** Claude Code is the most lenient: it needs no name and no description. */
const isOnlyForClaude = ({ tools, isPublished }: Definition): boolean =>
  !isPublished && tools.every((tool) => tool === 'Claude Code');

/** These are known not to enforce the specification's rules for a name and a description. */
const isLenient = (tool: string): boolean => ['Claude Code', 'Codex', 'Gemini'].includes(tool);

const warningIf = (isMinded: boolean): Pick<Problem, 'atMost'> => (isMinded ? {} : { atMost: 'notice' });

async function skillIn(subject: ContextSubject): Promise<Definition | undefined> {
  const definition = await definitionOf(subject);
  return definition?.kind === 'skill' ? definition : undefined;
}

const skillFrontMatter = defineRule<ContextSubject>({
  id: 'context/skill-front-matter',
  group: 'health',
  severity: 'warning',
  reason:
    'Most loaders drop a skill unless it opens with closed, valid YAML front matter, and Claude Code loses its description. A missing pair of quotes is only a notice, except in a published skill: agents repair that, but installers do not.',
  recovery: 'Start {file} with YAML between two --- lines, and quote any value that contains a colon.',
  bad: () => skill('name: review\ndescription: "Reviews code'),
  good: goodSkill,
  async *check(subject) {
    const definition = await skillIn(subject);
    const header = definition && (await headerOf(subject));
    if (!definition || !header || header.is === 'valid') return;
    // Claude Code's own docs write a hint as [file] [format].
    const isHint = /\nargument-hint:.*$/.test(subject.text.slice(0, header.problem.at?.start));
    if (header.is === 'repaired' && isHint && isOnlyForClaude(definition)) return;
    const isMinded = { broken: true, absent: !isOnlyForClaude(definition), repaired: definition.isPublished };
    yield { ...header.problem, ...warningIf(isMinded[header.is]) };
  },
});

/** Sources: the parsers of Codex and Gemini CLI, and google-labs-code/stitch-skills#39 for Copilot. */
function nameProblem(name: string, path: string, { tools, isPublished }: Definition): Problem | undefined {
  const { length } = Array.from(name);
  if (length === 0) {
    const isDefaulted = tools.every((tool) => tool === 'Claude Code' || tool === 'Codex');
    return { message: 'the front matter has no name', ...warningIf(!isDefaulted) };
  }
  if (length > MAX_NAME) return { message: `the name has ${grouped(length)} characters; the limit is ${MAX_NAME}` };
  const refused = /[:/\\]/.exec(name)?.[0];
  const message = `the name has ${quote(refused ?? '')} in it, which Copilot refuses`;
  if (refused) return { message, ...warningIf(isPublished || tools.includes('GitHub Copilot')) };
  // Source: cline/cline#11268.
  const isStray = name !== baseName(directoryOf(path)) && !tools.every(isLenient);
  return isStray
    ? { message: "the name is not that of the skill's directory, which some agents require", atMost: 'notice' }
    : undefined;
}

function descriptionProblem(value: unknown, definition: Definition): Problem | undefined {
  const { tools, isPublished } = definition;
  const { length } = Array.from(textOf(value));
  if (length === 0) {
    const isCollection = typeof value === 'object' && value !== null;
    const message = isCollection
      ? 'YAML reads the description as a list or a map, not as text'
      : 'the front matter has no description';
    return { message, ...warningIf(isCollection || !isOnlyForClaude(definition)) };
  }
  const size = `the description has ${grouped(length)} characters`;
  if (length > CLAUDE_DESCRIPTION && tools.includes('Claude Code'))
    return { message: `${size}; Claude Code reads ${grouped(CLAUDE_DESCRIPTION)}` };
  if (length <= MAX_DESCRIPTION || isOnlyForClaude(definition)) return undefined;
  const hasNoLimit = !isPublished && tools.every(isLenient);
  return { message: `${size}; the specification allows ${grouped(MAX_DESCRIPTION)}`, ...warningIf(!hasNoLimit) };
}

const skillMetadata = defineRule<ContextSubject>({
  id: 'context/skill-metadata',
  group: 'health',
  severity: 'warning',
  reason:
    "An agent picks a skill by its name and description, and most loaders refuse one that is missing or too long. It is a notice where this repository's agents make do.",
  recovery: 'Give {file} a description of at most 1,024 characters, in quotes if it starts with a bracket.',
  bad: () => skill('name: review'),
  good: goodSkill,
  async *check(subject): AsyncGenerator<Problem> {
    const definition = await skillIn(subject);
    const header = definition && (await headerOf(subject));
    if (!definition || !header || !('values' in header)) return;
    const ofName = isOnlyForClaude(definition)
      ? undefined
      : nameProblem(textOf(header.values.name), subject.file.path, definition);
    const recovery = `Give {file} a name of at most ${MAX_NAME} lower-case letters, digits and hyphens.`;
    if (ofName) yield { ...ofName, at: keyAt(subject.text, 'name'), recovery };
    const ofDescription = descriptionProblem(header.values.description, definition);
    if (ofDescription) yield { ...ofDescription, at: keyAt(subject.text, 'description') };
    if (header.values['disable-model-invocation'] === true && header.values['user-invocable'] === false) {
      const message = 'neither the model nor the user may start this skill, so it never loads';
      yield {
        message,
        at: keyAt(subject.text, 'user-invocable'),
        recovery: 'Remove user-invocable or disable-model-invocation from {file}.',
      };
    }
  },
});

const hinted = (hint: string): string => `name: review\ndescription: Reviews code\nargument-hint: ${hint}`;

/** Source: c9s/rockhopper#43. */
const argumentHint = defineRule<ContextSubject>({
  id: 'context/argument-hint',
  group: 'health',
  severity: 'warning',
  reason:
    'YAML reads a hint in bare brackets as a list, and Copilot CLI then drops the skill. It is reported only where the repository has files for Copilot.',
  recovery: 'Put the argument-hint of {file} in quotes.',
  bad: () => skill(hinted('[folder]'), '.github'),
  good: () => skill(hinted('"[folder]"'), '.github'),
  async *check(subject) {
    const header = (await skillIn(subject))?.tools.includes('GitHub Copilot') ? await headerOf(subject) : undefined;
    const hint = header && 'values' in header ? header.values['argument-hint'] : undefined;
    if (typeof hint !== 'object' || hint === null) return;
    const message = `YAML reads argument-hint as a ${Array.isArray(hint) ? 'list' : 'map'}, so Copilot CLI drops the skill`;
    yield { message, at: keyAt(subject.text, 'argument-hint') };
  },
});

const CODEX_SKILL = '.agents/skills/review/SKILL.md';

/** Source: openai/codex#11332. Other agents follow such a link, so only Codex's directories are checked. */
const linkedSkill = defineRule<ContextSubject>({
  id: 'context/linked-skill',
  group: 'health',
  severity: 'warning',
  reason: "Codex follows a link to a skill's directory, but skips a SKILL.md that is itself a link.",
  recovery: 'Link the directory of {file}, and not the file.',
  bad: () => ({
    shown: `${CODEX_SKILL} -> ../../../skills/review/SKILL.md`,
    files: fileExample('skills/review/SKILL.md', SKILL_TEXT).files,
    symlinks: { [CODEX_SKILL]: '../../../skills/review/SKILL.md' },
  }),
  good: () => ({
    shown: '.agents/skills/review -> ../../skills/review',
    files: fileExample('skills/review/SKILL.md', SKILL_TEXT).files,
    symlinks: { '.agents/skills/review': '../../skills/review' },
  }),
  *check({ file: { path, kind } }) {
    if (kind === 'symlink' && /(?:^|\/)\.(?:agents|codex)\/skills\/.*\/SKILL\.md$/.test(path))
      yield { message: 'Codex skips a SKILL.md that is a symbolic link' };
  },
});

/** Sources: openai/codex#13918 for skills, and anthropics/claude-code#73158 for subagents. Gemini CLI allows UTF-8's. */
const byteOrderMark = defineRule<ContextSubject>({
  id: 'context/byte-order-mark',
  group: 'health',
  severity: 'warning',
  reason:
    'Loaders look for --- in the first bytes of a skill or subagent, and skip one that starts with a byte-order mark. Some Windows editors add one unseen.',
  recovery: 'Save {file} as UTF-8 without a byte-order mark (BOM).',
  bad: () => ({ shown: 'a SKILL.md saved as UTF-8 with BOM', files: { [CODEX_SKILL]: `\ufeff${SKILL_TEXT}` } }),
  good: () => ({ shown: 'a SKILL.md saved as UTF-8', files: { [CODEX_SKILL]: SKILL_TEXT } }),
  async *check(subject) {
    const encoding = getBOMEncoding(subject.file.bytes);
    const definition = encoding && findFrontMatter(subject.text) && (await definitionOf(subject));
    if (!encoding || !definition) return;
    const { kind, tools, isPublished } = definition;
    const isMinded =
      kind === 'skill'
        ? isPublished || tools.some((tool) => tool !== 'Gemini')
        : kind === 'subagent' && tools.includes('Claude Code');
    const message = `a ${encoding.toUpperCase()} byte-order mark comes before the front matter, so loaders skip the file`;
    if (isMinded || encoding !== 'utf-8') yield { message, at: FIRST_LINE };
  },
});

export const SKILL_RULES = [skillFrontMatter, skillMetadata, argumentHint, linkedSkill, byteOrderMark];
