import { defineRule } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { quote } from '../../../text/phrases.js';
import { substanceOf } from '../read/copies.js';
import { fieldsOf } from '../read/front-matter.js';
import { type ContextSubject } from '../subject.js';
import { cursor, scoped } from './examples.js';

/** Sources: anthropics/claude-code#45587 and juju/juju#22005. */
const SCOPE_KEYS = [
  { files: /(?:^|\/)\.claude\/rules\//, tool: 'Claude Code', key: 'paths' },
  { files: /^\.github\/instructions\//, tool: 'Copilot', key: 'applyTo' },
];

export const wrongScopeKey = defineRule<ContextSubject>({
  id: 'context/wrong-scope-key',
  group: 'health',
  severity: 'warning',
  reason: "Claude Code and Copilot ignore Cursor's globs key, so the rule is not scoped to those files.",
  recovery: 'Rename globs in {file} to paths for Claude Code, or to applyTo for Copilot.',
  bad: () => scoped('.claude/rules/types.md', 'globs: src/**'),
  good: () => scoped('.claude/rules/types.md', 'paths: src/**'),
  *check({ file: { path }, text }) {
    const scope = SCOPE_KEYS.find(({ files }) => files.test(path));
    const settings = scope && fieldsOf(text);
    const globs = settings?.get('globs');
    // A rule that Cursor always applies is not meant to be scoped.
    if (!scope || !globs?.value || settings?.has(scope.key) || settings?.get('alwaysApply')?.value === 'true') return;
    const message = `globs is Cursor's key; ${scope.tool} scopes a rule with ${scope.key}`;
    yield { message, at: globs.at, recovery: `Rename globs to ${scope.key} in {file}.` };
  },
});

/** Cursor takes a rule that does not start with front matter for a manual one (github/spec-kit#669). */
function hasLateFrontMatter(text: string): boolean {
  const start = text.search(/^---[ \t]*[\r\n]+(?:description|globs|alwaysApply):/m);
  // After any real text, it is more likely an example.
  return start > 0 && !findFrontMatter(text) && substanceOf(text.slice(0, start)) === '';
}

export const mdcFrontMatter = defineRule<ContextSubject>({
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
      yield { message: 'the front matter is never closed with ---', at: { start: 0, end: 3 } };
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
