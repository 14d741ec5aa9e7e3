// A scoped rule's globs match a file.
import { judge, rulesOf } from '../../../claims/judge.js';
import { type ClaimKind, FALSE, type Ruling, TRUE } from '../../../claims/kind.js';
import type { RuleInfo } from '../../../model/rule.js';
import { compileGlobs, type Matcher } from '../../../text/globs.js';
import { quote } from '../../../text/phrases.js';
import { scopeOf } from '../read/scope.js';
import type { ContextSubject } from '../subject.js';
import { cursor } from './examples.js';

const rule: RuleInfo = {
  id: 'context/unmatched-globs',
  group: 'health',
  severity: 'notice',
  reason: 'A rule that is scoped to files which do not exist is never loaded.',
  recovery: 'Correct the globs in {file}, or delete the rule.',
  bad: () => cursor('globs: lib/**/*.py'),
  good: () => cursor('globs: src/**/*.ts'),
};

const globsKind: ClaimKind<{ readonly matches: Matcher; readonly ruling: Ruling }> = {
  rules: [rule],
  cues: ({ changes }) => (changes.some(({ status }) => status === 'deleted') ? undefined : []),

  extract({ subject }) {
    const scope = scopeOf(subject.file);
    if (!scope) return [];
    const { globs, at } = scope;
    // Tools differ on what a glob is relative to, so a match at any depth counts.
    const matches = compileGlobs(globs.map((glob) => `**/${glob.replace(/^\.?\//, '').replace(/\\?([()])/g, '[$1]')}`));
    const ruling = { rule, message: `no file matches ${quote(globs.join(', '))}, so this rule never loads` };
    return [{ value: { matches, ruling }, at, isLiteral: true }];
  },

  async evaluate({ value: { matches } }, view) {
    const { isKnown, paths } = await view.tree();
    return !isKnown || paths.some((path) => matches(path)) ? TRUE : FALSE;
  },

  trace({ value: { matches, ruling } }, { revisions }) {
    const revision = revisions.find(({ changes }) =>
      changes.some(({ path, status }) => status === 'deleted' && matches(path)),
    );
    return revision && { revision, what: ruling.message, ruling: () => ruling };
  },

  diagnose: ({ value }) => Promise.resolve(value.ruling),
};

export const UNMATCHED_GLOBS = rulesOf<ContextSubject>([rule], async (subject) =>
  scopeOf(subject.file) ? judge(globsKind, { ...subject, document: { syntax: 'none' } }) : [],
);
