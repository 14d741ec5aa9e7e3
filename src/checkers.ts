import { contextChecker } from './context/checker.js';
import type { Checker } from './core/checker.js';
import { FILE_RULES } from './core/file-rules.js';
import type { Rule } from './core/rule.js';
import { handoffChecker } from './handoff/checker.js';
import { taskerChecker } from './tasker/checker.js';

/** In order: a named file that is not XML is left for the handoff checker. */
export const CHECKERS: readonly Checker[] = [taskerChecker, handoffChecker, contextChecker];

export async function allRules(): Promise<Rule[]> {
  const { SAFETY_RULES } = await import('./safety/rules.js');
  const ofCheckers = await Promise.all(CHECKERS.map((checker) => checker.rules()));
  return [...Object.values(FILE_RULES), ...Object.values(SAFETY_RULES), ...ofCheckers.flat()];
}
