// Subagents that an agent drops, and front matter that it misreads.
import type { Tree } from '../../../model/repo.js';
import { defineRule, type Example, fileExample, type Problem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { groupBy } from '../../../text/collections.js';
import { oncePer } from '../../../text/lazy.js';
import { baseName, directoryOf } from '../../../text/paths.js';
import { mention, quote } from '../../../text/phrases.js';
import { SKILL_FILE } from '../read/conventions.js';
import { definitionOf } from '../read/definitions.js';
import { fieldsOf, FIRST_LINE, headerOf, keyAt, textOf } from '../read/front-matter.js';
import { isScopedRule } from '../read/scope.js';
import { brokenPointers, type ContextSubject } from '../subject.js';
import { beside, SKILL_TEXT } from './examples.js';

const subagent = (lines: string): Example => fileExample('.claude/agents/checker.md', `---\n${lines}\n---\n`);
const CHECKER = 'name: checker\ndescription: Checks totals';

const unquoted = (value = ''): string => value.trim().replace(/^(["'])(.*)\1$/, '$2');

/** The directory of Claude Code's subagents that a path is in. */
const claudeDirectoryOf = (path: string): string | undefined =>
  /^(?:.*\/)?\.claude\/agents(?=\/.*\.md$)/.exec(path)?.[0];

const claudeSubagentsByName = oncePer(async ({ repo }: Run) => {
  const paths = (await repo.tree()).paths.filter((path) => claudeDirectoryOf(path) !== undefined);
  const files = (await Promise.all(paths.map(repo.read))).filter((file) => file !== undefined);
  return groupBy(files, ({ text }) => unquoted(fieldsOf(text).get('name')?.value));
});

/** Source: "Subagent files Claude Code skips" in code.claude.com/docs/en/sub-agents. */
async function claudeProblem({ file: { path }, text, run }: ContextSubject): Promise<Problem | undefined> {
  const name = unquoted(fieldsOf(text).get('name')?.value);
  const [at, recovery] = [keyAt(text, 'name'), 'Give {file} a name of its own, in lower-case letters and hyphens.'];
  if (/^-|:/.test(name)) {
    const fault = name.includes(':') ? 'has a colon' : 'starts with a hyphen';
    return { message: `the name ${fault}, so Claude Code does not list this subagent`, at, recovery };
  }
  const twin = (await claudeSubagentsByName(run))
    .get(name)
    ?.find((other) => other.path !== path && claudeDirectoryOf(other.path) === claudeDirectoryOf(path));
  return twin && { message: `${mention(twin.path)} has the same name, and Claude Code loads only one`, at, recovery };
}

/** Source: agentLoader.ts in google-gemini/gemini-cli. */
function geminiProblem({ name, tools }: Record<string, unknown>, text: string): Problem | undefined {
  const refusing = (key: string, expected: string): Problem => ({
    message: `Gemini refuses this subagent: its ${key} must be ${expected}`,
    at: keyAt(text, key),
    recovery: `Make the ${key} in {file} ${expected}.`,
  });
  if (!/^[a-z0-9_-]+$/.test(textOf(name))) return refusing('name', 'lower-case letters, digits, - and _');
  return typeof tools === 'string' ? refusing('tools', 'a YAML list') : undefined;
}

const YAML_RECOVERY =
  'Start {file} with valid YAML between two --- lines. Write a value of several lines after |, indented.';

const REQUIRED_KEYS = ['name', 'description'];

/** Other agents, and Claude Code for a plugin's subagent, fall back on the file's name. */
const subagentMetadata = defineRule<ContextSubject>({
  id: 'context/subagent-metadata',
  group: 'health',
  severity: 'warning',
  reason:
    'Claude Code and Gemini list a subagent only if its front matter has a description, and a name that they can use.',
  recovery: 'Start {file} with a name and a description between two --- lines.',
  bad: () => subagent('description: Checks totals'),
  good: () => subagent(CHECKER),
  async *check(subject) {
    const definition = await definitionOf(subject);
    const tool = definition?.tools.find((each) => each === 'Claude Code' || each === 'Gemini');
    if (definition?.kind !== 'subagent' || !tool) return;
    const header = await headerOf(subject);
    const values = 'values' in header ? header.values : {};
    // A subdirectory may hold pages that the subagents read.
    const isPage =
      baseName(directoryOf(subject.file.path)) !== 'agents' &&
      !['model', 'tools', ...REQUIRED_KEYS].some((key) => key in values);
    if (isPage || (tool === 'Gemini' && /^[ -]*(?:kind: *remote|agent_card_\w+:)/m.test(subject.text))) return;

    const missing = REQUIRED_KEYS.filter((key) => (values[key] ?? '') === '');
    const isRefused = header.is === 'repaired' ? tool === 'Gemini' : header.is !== 'valid';
    if (isRefused || missing.length > 0) {
      const fault: Problem =
        isRefused && 'problem' in header
          ? header.problem
          : { message: `the front matter has no ${missing.join(' and no ')}`, at: FIRST_LINE };
      const recovery = isRefused && header.is !== 'absent' ? YAML_RECOVERY : undefined;
      yield { ...fault, message: `${fault.message}, so ${tool} does not list this subagent`, recovery };
      return;
    }
    const problem = tool === 'Gemini' ? geminiProblem(values, subject.text) : await claudeProblem(subject);
    if (problem) yield problem;
  },
});

const frontMatter = defineRule<ContextSubject>({
  id: 'context/front-matter',
  group: 'health',
  severity: 'warning',
  reason:
    "When the front matter of a command, a rule or a plugin's subagent cannot be parsed, the agent loses its description, its scope and its limits on tools.",
  recovery: YAML_RECOVERY,
  bad: () => fileExample('.claude/commands/ship.md', '---\ndescription: "Ships it\n---\n'),
  good: () => fileExample('.claude/commands/ship.md', '---\ndescription: "Ships it"\n---\n'),
  async *check(subject) {
    const { file, text, role } = subject;
    // A file may open with a horizontal rule.
    if (role.kind !== 'instructions' || !file.path.endsWith('.md') || !/^---\s+[\w-]+:/.test(text)) return;
    const definition = await definitionOf(subject);
    const hasOwnRule =
      definition?.kind === 'skill' ||
      (definition?.kind === 'subagent' && definition.tools.some((tool) => tool === 'Claude Code' || tool === 'Gemini'));
    const header = (definition ? !hasOwnRule : isScopedRule(file.path)) ? await headerOf(subject) : undefined;
    if (header?.is === 'broken') yield header.problem;
  },
});

/** The keys that change what an agent does, and that are easy to spell in another agent's way. */
const KEYS = {
  skill: ['allowed-tools', 'argument-hint', 'disable-model-invocation', 'user-invocable'],
  command: ['allowed-tools', 'argument-hint', 'disable-model-invocation'],
  subagent: ['disallowedTools', 'permissionMode', 'maxTurns'],
  rule: ['alwaysApply', 'applyTo', 'fileMatchPattern'],
};

const lettersOf = (key: string): string => key.toLowerCase().replace(/[-_]/g, '');

const misspelledKey = defineRule<ContextSubject>({
  id: 'context/misspelled-key',
  group: 'health',
  severity: 'warning',
  reason:
    'An agent ignores a key that it does not know, so a limit on tools or a scope has no effect. Only near misses are reported, and never a key of your own.',
  recovery: 'Correct the key in {file}.',
  bad: () => subagent(`${CHECKER}\nallowed-tools: Read`),
  good: () => subagent(`${CHECKER}\ntools: Read`),
  async *check(subject) {
    const fields = subject.role.kind === 'instructions' ? fieldsOf(subject.text) : undefined;
    if (!fields?.size) return;
    const definition = await definitionOf(subject);
    const isForClaude = definition && (definition.isPublished || definition.tools.includes('Claude Code'));
    const kind = isForClaude ? definition.kind : !definition && isScopedRule(subject.file.path) ? 'rule' : undefined;
    if (!kind) return;
    for (const key of fields.keys()) {
      const isSkillsKey = kind === 'subagent' && lettersOf(key) === 'allowedtools';
      const meant = isSkillsKey ? 'tools' : KEYS[kind].find((known) => lettersOf(known) === lettersOf(key));
      if (!meant || fields.has(meant)) continue;
      const recovery = `Rename ${key} to ${meant} in {file}.`;
      yield { message: `${key} is ignored; a ${kind} has ${meant}`, at: keyAt(subject.text, key), recovery };
    }
  },
});

const isSkillFile = (path: string): boolean => baseName(path) === SKILL_FILE;

/** What skills and commands are called by their paths. A link may stand for a skill's directory. */
const namesByPath = oncePer(
  ({ paths }: Tree): ReadonlySet<string> =>
    new Set(
      paths.flatMap(
        (path) => /([^/]+)\/SKILL\.md$|(?:^|\/)(?:skills|commands)\/([^/]+?)(?:\.md)?$/.exec(path)?.slice(1) ?? [],
      ),
    ),
);

const declaredNames = oncePer(async ({ repo }: Run): Promise<ReadonlySet<string>> => {
  const skills = await Promise.all((await repo.tree()).paths.filter(isSkillFile).map(repo.read));
  return new Set(skills.map((file) => unquoted(fieldsOf(file?.text ?? '').get('name')?.value)));
});

/** Source: "Preload skills into subagents" in code.claude.com/docs/en/sub-agents. */
const missingSkill = defineRule<ContextSubject>({
  id: 'context/missing-skill',
  group: 'health',
  severity: 'warning',
  reason:
    'Claude Code starts a subagent without a listed skill that it cannot find. It is a notice where the repository has no skills, or turns plugins on, since the skill may come from elsewhere.',
  recovery: 'Correct or remove the name under skills in {file}, or add that skill.',
  bad: () => beside({ '.claude/skills/review/SKILL.md': SKILL_TEXT }, subagent(`${CHECKER}\nskills: [reviews]`)),
  good: () => beside({ '.claude/skills/review/SKILL.md': SKILL_TEXT }, subagent(`${CHECKER}\nskills: [review]`)),
  checksUntouched: true,
  async check(subject) {
    const { text, run } = subject;
    const listed = fieldsOf(text).get('skills');
    const definition = listed && (await definitionOf(subject));
    if (
      !listed ||
      definition?.kind !== 'subagent' ||
      !(definition.isPublished || definition.tools.includes('Claude Code'))
    )
      return [];
    // A name with a colon is that of a plugin's skill.
    const names = listed.value
      .split(/[,[\]]/)
      .map(unquoted)
      .filter((name) => /^\w[\w.-]*$/.test(name) && name !== 'null');
    const [before, settings] = await Promise.all([run.repo.before.tree(), run.repo.read('.claude/settings.json')]);
    const usesPlugins = settings?.text.includes('"enabledPlugins"');
    return brokenPointers(subject, async (tree) => {
      const unplaced = names.filter((name) => tree.isKnown && !namesByPath(tree).has(name));
      const declared = unplaced.length > 0 ? await declaredNames(run) : undefined;
      return unplaced
        .filter((name) => !declared?.has(name))
        .map((name): Problem => {
          const start = text.indexOf(name, listed.at.start + 'skills'.length);
          const isCertain = namesByPath(before).has(name) || (tree.paths.some(isSkillFile) && !usesPlugins);
          return {
            message: `the subagent is given the skill ${quote(name)}, which is not in this repository`,
            at: { start, end: start + name.length },
            atMost: isCertain ? undefined : 'notice',
          };
        });
    });
  },
});

export const SUBAGENT_RULES = [subagentMetadata, frontMatter, misspelledKey, missingSkill];
