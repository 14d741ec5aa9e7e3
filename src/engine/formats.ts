import { contextChecker } from '../formats/context/names.js';
import type { Checker } from '../model/format.js';
import { FILE_RULES } from './file-rules.js';
import type { Rule } from '../model/rule.js';
import { handoffChecker } from '../formats/handoff/format.js';
import { taskerChecker } from '../formats/tasker/format.js';

/** In order: a named file that is not XML is left for the handoff checker. */
export const CHECKERS: readonly Checker[] = [taskerChecker, handoffChecker, contextChecker];

export async function allRules(): Promise<Rule[]> {
  const { SAFETY_RULES } = await import('../safety/rules.js');
  const ofCheckers = await Promise.all(CHECKERS.map((checker) => checker.rules()));
  return [...Object.values(FILE_RULES), ...Object.values(SAFETY_RULES), ...ofCheckers.flat()];
}
