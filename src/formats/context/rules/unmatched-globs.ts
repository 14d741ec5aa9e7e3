import { defineRule } from '../../../model/rule.js';
import { compileGlobs } from '../../../text/globs.js';
import { quote } from '../../../text/phrases.js';
import { scopeOf } from '../read/scope.js';
import { brokenPointers, type ContextSubject } from '../subject.js';
import { cursor } from './examples.js';

export const unmatchedGlobs = defineRule<ContextSubject>({
  id: 'context/unmatched-globs',
  group: 'health',
  severity: 'notice',
  reason: 'A rule that is scoped to files which do not exist is never loaded.',
  recovery: 'Correct the globs in {file}, or delete the rule.',
  bad: () => cursor('globs: lib/**/*.py'),
  good: () => cursor('globs: src/**/*.ts'),
  checksUntouched: true,
  check(subject) {
    const scope = scopeOf(subject.file);
    if (!scope) return [];
    const { globs } = scope;

    // Tools differ on what a glob is relative to, so a match at any depth counts.
    const matches = compileGlobs(globs.map((glob) => `**/${glob.replace(/^\.?\//, '').replace(/\\?([()])/g, '[$1]')}`));

    const problem = { message: `no file matches ${quote(globs.join(', '))}, so this rule never loads`, at: scope.at };
    return brokenPointers(subject, (tree) =>
      tree.kindOf('') === 'unknown' || tree.paths.some((each) => matches(each)) ? [] : [problem],
    );
  },
});
