import { defineRule, type Example, fileExample } from '../model/rule.js';
import { conflictOutsideFences } from '../parse/conflicts.js';
import { RESOLVE_CONFLICT } from '../parse/mishaps.js';

const conflicted = (...lines: string[]): Example => {
  const marks: Partial<Record<string, string>> = {
    '<': `${'<'.repeat(7)} HEAD`,
    '=': '='.repeat(7),
    '>': `${'>'.repeat(7)} other`,
  };
  return fileExample('AGENTS.md', lines.map((line) => `${marks[line] ?? line}\n`).join(''));
};

export const conflictMarkersRule = defineRule<{ readonly text: string }>({
  id: 'file/conflict-markers',
  group: 'structure',
  severity: 'error',
  reason:
    'An unresolved merge conflict gives an agent two versions of its orders. Markers shown in a code fence are fine.',
  recovery: RESOLVE_CONFLICT,
  bad: () => conflicted('<', 'Use tabs.', '=', 'Use spaces.', '>'),
  good: () => conflicted('Use tabs.'),
  async check({ text }) {
    const conflict = await conflictOutsideFences(text);
    return conflict ? [{ message: conflict.message, at: conflict.at }] : [];
  },
});
