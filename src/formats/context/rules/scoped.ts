import { defineRule } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { compileGlobs } from '../../../text/globs.js';
import { quote } from '../../../text/phrases.js';
import { settingsOf } from '../read/settings.js';
import { brokenPointers, type ContextSubject } from '../subject.js';
import { cursor, scoped } from './examples.js';

export const wrongScopeKey = defineRule<ContextSubject>({
  id: 'context/wrong-scope-key',
  group: 'health',
  severity: 'warning',
  reason: "Claude Code ignores Cursor's globs key, so the rule is loaded for every file.",
  recovery: 'Rename globs to paths in {file}.',
  bad: () => scoped('.claude/rules/types.md', 'globs: src/**'),
  good: () => scoped('.claude/rules/types.md', 'paths: src/**'),
  *check({ file: { path }, text }) {
    const settings = /(?:^|\/)\.claude\/rules\//.test(path) ? settingsOf(text) : undefined;
    const globs = settings?.get('globs');
    if (globs && !settings?.has('paths'))
      yield { message: "globs is Cursor's key; Claude Code scopes a rule with paths", at: globs.at };
  },
});

export const mdcFrontMatter = defineRule<ContextSubject>({
  id: 'context/mdc-front-matter',
  group: 'health',
  severity: 'warning',
  reason:
    'Cursor cannot tell when to apply a rule whose front matter is unclosed, or whose alwaysApply is not true or false.',
  recovery: 'Close the front matter of {file} with ---, and set alwaysApply to true or false.',
  bad: () => cursor('alwaysApply: always'),
  good: () => cursor('globs: **/*.ts\nalwaysApply: false'),
  *check({ file: { path }, text }) {
    if (!path.endsWith('.mdc')) return;
    const block = findFrontMatter(text);
    if (block && block.bodyStart === undefined)
      yield { message: 'the front matter is never closed with ---', at: { start: 0, end: 3 } };
    const always = settingsOf(text).get('alwaysApply');
    if (always && !/^(?:true|false|)$/i.test(always.value)) {
      yield { message: `alwaysApply is ${quote(always.value)}; expected true or false, with no quotes`, at: always.at };
    }
  },
});

function splitGlobs(list: string): string[] {
  const parts = list.replace(/^\[|\]$/g, '').match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return parts
    .map((part) =>
      part
        .trim()
        .replace(/^["']|["']$/g, '')
        .trim(),
    )
    .filter((glob) => !/^(?:|null|~|[[\]>|-]+|!.*)$/.test(glob));
}

const MAX_LIST_LENGTH = 2000;
/** Matching time grows with the power of the stars in one name. */
const isCheap = (glob: string): boolean => !/(?:\*[^*/]+){5}|(?:\*\*.*){5}|[+*@?!]\(|\.\.\d/.test(glob);

export const unmatchedGlobs = defineRule<ContextSubject>({
  id: 'context/unmatched-globs',
  group: 'health',
  severity: 'notice',
  reason: 'A rule that is scoped to files which do not exist is never loaded.',
  recovery: 'Correct the globs in {file}, or delete the rule.',
  bad: () => cursor('globs: lib/**/*.py'),
  good: () => cursor('globs: src/**/*.ts'),
  checksBystanders: true,
  check(subject) {
    const { path, text } = subject.file;
    if (!/(?:^|\/)\.[\w-]+\/(?:rules|instructions|steering)\/|^\.clinerules\//.test(path)) return [];
    const settings = settingsOf(text);
    const scope = ['paths', 'applyTo', 'globs', 'fileMatchPattern'].map((key) => settings.get(key)).find(Boolean);
    const isAlwaysOn =
      /^true$/i.test(settings.get('alwaysApply')?.value ?? '') || settings.get('trigger')?.value === 'always_on';
    const globs = scope && !isAlwaysOn && scope.value.length <= MAX_LIST_LENGTH ? splitGlobs(scope.value) : [];
    if (!scope || globs.length === 0 || !globs.every(isCheap)) return [];

    // Tools differ on what a glob is relative to, so a match at any depth counts.
    const matches = compileGlobs(globs.map((glob) => `**/${glob.replace(/^\.?\//, '').replace(/\\?([()])/g, '[$1]')}`));

    const problem = { message: `no file matches ${quote(globs.join(', '))}, so this rule never loads`, at: scope.at };
    return brokenPointers(subject, (tree) =>
      tree.kindOf('') === 'unknown' || tree.paths.some((each) => matches(each)) ? [] : [problem],
    );
  },
});
