// Rules that are meant for some files or tasks, and never reach them.
import { defineRule } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { quote } from '../../../text/phrases.js';
import { substanceOf } from '../read/copies.js';
import { fieldsOf, FIRST_LINE } from '../read/front-matter.js';
import { globFault, isScopedRule, splitGlobs } from '../read/scope.js';
import { type ContextSubject } from '../subject.js';
import { cursor, scoped } from './examples.js';

/** Sources: anthropics/claude-code#45587 and juju/juju#22005. */
const SCOPE_KEYS = [
  { files: /(?:^|\/)\.claude\/rules\//, tool: 'Claude Code', key: 'paths' },
  { files: /(?:^|\/)\.github\/instructions\//, tool: 'Copilot', key: 'applyTo' },
  { files: /(?:^|\/)\.cursor\/rules\//, tool: 'Cursor', key: 'globs' },
];

const wrongScopeKey = defineRule<ContextSubject>({
  id: 'context/wrong-scope-key',
  group: 'health',
  severity: 'warning',
  reason: 'Each agent has its own key for the files that a rule is about, and ignores the keys of the others.',
  recovery: 'Scope {file} with paths for Claude Code, applyTo for Copilot, or globs for Cursor.',
  bad: () => scoped('.claude/rules/types.md', 'globs: src/**'),
  good: () => scoped('.claude/rules/types.md', 'paths: src/**'),
  *check({ file: { path }, text }) {
    const scope = SCOPE_KEYS.find(({ files }) => files.test(path));
    const fields = scope && fieldsOf(text);
    const other = SCOPE_KEYS.find(({ key }) => fields?.get(key)?.value);
    // A rule that Cursor always applies is not meant to be scoped.
    if (!scope || !other || fields?.has(scope.key) || fields?.get('alwaysApply')?.value === 'true') return;
    const message = `${other.key} is ${other.tool}'s key; ${scope.tool} scopes a rule with ${scope.key}`;
    yield { message, at: fields?.get(other.key)?.at, recovery: `Rename ${other.key} to ${scope.key} in {file}.` };
  },
});

/** The ways of applying a rule that depend on a second field: in Windsurf, Kiro and Augment. */
const MODES = [
  { key: 'trigger', mode: 'glob', needs: 'globs' },
  { key: 'trigger', mode: 'model_decision', needs: 'description' },
  { key: 'inclusion', mode: 'fileMatch', needs: 'fileMatchPattern' },
  { key: 'type', mode: 'agent_requested', needs: 'description' },
];

const neverApplies = defineRule<ContextSubject>({
  id: 'context/never-applies',
  group: 'health',
  severity: 'warning',
  reason:
    'A rule that is applied by its globs or its description never is, if that field is missing or no path can match it. A Copilot rule with neither is a notice, since it can be attached by hand.',
  recovery: 'Say in the front matter of {file} which files it is for, with globs relative to the repository.',
  bad: () => scoped('.windsurf/rules/types.md', 'trigger: glob'),
  good: () => scoped('.windsurf/rules/types.md', 'trigger: glob\nglobs: src/**'),
  *check({ file: { path, kind }, text }) {
    if (kind !== 'file' || !isScopedRule(path) || (findFrontMatter(text) ?? { bodyStart: 0 }).bodyStart === undefined)
      return;
    const fields = fieldsOf(text);
    const valueOf = (key: string): string => fields.get(key)?.value.replace(/^[\s,"'[\]]+$|^["']|["']$/g, '') ?? '';
    if (valueOf('alwaysApply') === 'true' || valueOf('trigger') === 'always_on') return;

    for (const { key, mode, needs } of MODES) {
      if (valueOf(key) !== mode || valueOf(needs) !== '') continue;
      const message = `${key} is ${mode}, but ${needs} is not given, so this rule never applies`;
      yield { message, at: fields.get(key)?.at, recovery: `Add ${needs} to the front matter of {file}.` };
    }
    for (const key of ['fileMatchPattern', ...SCOPE_KEYS.map((scope) => scope.key)]) {
      for (const glob of splitGlobs(fields.get(key)?.value.slice(0, 2000) ?? '')) {
        const fault = globFault(glob);
        if (fault) yield { message: `${quote(glob)} ${fault}, so it matches no file`, at: fields.get(key)?.at };
      }
    }
    if (
      path.endsWith('.instructions.md') &&
      ['applyTo', 'description', 'globs', 'paths'].every((key) => valueOf(key) === '')
    ) {
      const empty = fields.get('applyTo');
      const message = `${empty ? 'applyTo is empty' : 'there is no applyTo'}, so Copilot never applies this file by itself`;
      yield { message, at: empty?.at, atMost: empty ? undefined : 'notice' };
    }
  },
});

/** Cursor takes a rule that does not start with front matter for a manual one (github/spec-kit#669). */
function hasLateFrontMatter(text: string): boolean {
  const start = text.search(/^---[ \t]*[\r\n]+(?:description|globs|alwaysApply):/m);
  // After any real text, it is more likely an example.
  return start > 0 && !findFrontMatter(text) && substanceOf(text.slice(0, start)) === '';
}

const mdcFrontMatter = defineRule<ContextSubject>({
  id: 'context/mdc-front-matter',
  group: 'health',
  severity: 'warning',
  reason:
    'Cursor cannot tell when to apply a rule whose front matter is unclosed or not first, or whose alwaysApply is not true or false.',
  recovery: 'Close the front matter of {file} with ---, and set alwaysApply to true or false.',
  bad: () => cursor('alwaysApply: always'),
  good: () => cursor('globs: **/*.ts\nalwaysApply: false'),
  *check({ file: { path }, text }) {
    if (!path.endsWith('.mdc')) return;
    const block = findFrontMatter(text);
    if (block && block.bodyStart === undefined)
      yield { message: 'the front matter is never closed with ---', at: FIRST_LINE };
    if (hasLateFrontMatter(text)) {
      const message = 'the front matter is not the first thing in the file, so Cursor never applies the rule by itself';
      yield { message, recovery: 'Move the front matter to the first line of {file}.' };
    }
    const always = fieldsOf(text).get('alwaysApply');
    if (always && !/^(?:true|false|)$/i.test(always.value)) {
      yield { message: `alwaysApply is ${quote(always.value)}; expected true or false, with no quotes`, at: always.at };
    }
  },
});

export const SCOPE_RULES = [mdcFrontMatter, wrongScopeKey, neverApplies];
