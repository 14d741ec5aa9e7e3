// Nobody agreed to a format for these files, so only what is certainly wrong blocks a commit.
import type { ClaimSubject } from '../../../claims/subject.js';
import type { LastChange } from '../../../model/last-change.js';
import { defineRule, type Example, type Fault, fileExample, type Rule, withSeverity } from '../../../model/rule.js';
import { isBlocking } from '../../../model/severity.js';
import { conflictMarkersRule, hiddenTextRule, SAFETY_RULES, secretRule } from '../../../safety/rules.js';
import type { Scanned } from '../../../safety/scan.js';
import { ageAndCommits, quote } from '../../../text/phrases.js';
import { placeholderRule, vagueRule } from '../rules/replay.js';
import { isPlaceholder, substanceOf } from '../wording/words.js';
import type { Answer } from './steps.js';

export interface FreeformSubject extends Scanned, ClaimSubject {
  /** It is archived, or an older one of a series, and nobody has asked about it by name. */
  readonly isHistory: boolean;
  /** Why all or part of it cannot be read. */
  readonly problem: Fault | undefined;
  readonly nextAction: Answer | undefined;
  /** Undefined in a change that edits it, and without git. */
  readonly lastChange: LastChange | undefined;
}

const HOUR_MS = 3_600_000;

const notes = (): Example => fileExample('HANDOFF.md', '## Next steps\n\n1. Copy the index to staging\n');
const yamlNotes = (next: string): Example =>
  fileExample('session-handoff.yaml', `done:\n  - Built the order index\nnext_steps:\n  - ${next}\n`);

const emptyRule = defineRule<FreeformSubject>({
  id: 'freeform/empty',
  group: 'structure',
  severity: 'warning',
  reason: 'An empty handoff tells the next session nothing, and may mean that a write was cut off.',
  recovery: 'Write the handoff in {file}, or delete the file.',
  bad: () => fileExample('HANDOFF.md', '', 'HANDOFF.md, 0 bytes'),
  good: notes,
  check: ({ problem }) => (problem?.ruleId === 'file/empty' ? [{ message: problem.message }] : []),
});

const syntaxRule = defineRule<FreeformSubject>({
  id: 'freeform/syntax',
  group: 'structure',
  severity: 'warning',
  reason: 'A program cannot load JSON, YAML or front matter with a syntax error. The gate reads it as plain text.',
  recovery: 'Fix the syntax of {file} at the line shown.',
  bad: () => yamlNotes('`npm run reindex` on staging'),
  good: () => yamlNotes('Run `npm run reindex` on staging'),
  *check({ problem }) {
    if (problem && problem.ruleId !== 'file/empty') yield { message: problem.message, at: problem.at };
  },
});

const placeholderStep = defineRule<FreeformSubject>({
  ...placeholderRule,
  group: 'replay',
  severity: 'warning',
  *check({ nextAction, isHistory }) {
    if (isHistory || !nextAction || !isPlaceholder(nextAction.text)) return;
    yield {
      message: `the next step is the placeholder ${quote(nextAction.text)}`,
      at: nextAction.at,
      recovery: 'Write the next step in {file}, in place of the placeholder.',
    };
  },
});

const vagueStep = defineRule<FreeformSubject>({
  ...vagueRule,
  group: 'replay',
  severity: 'warning',
  *check({ nextAction, isHistory }) {
    if (isHistory || !nextAction || isPlaceholder(nextAction.text) || substanceOf(nextAction.text) !== 'vague') return;
    yield {
      message: `the next step is too vague to resume from: ${quote(nextAction.text)}`,
      at: nextAction.at,
      recovery: 'Rewrite the next step in {file} so that it names the file, command, feature or person concerned.',
    };
  },
});

const oldRule = defineRule<FreeformSubject>({
  id: 'freeform/old',
  group: 'freshness',
  severity: 'notice',
  needsNoEdit: true,
  reason: 'A handoff that is older than handoff.maxAgeHours may describe work that has moved on.',
  recovery: 'Confirm that {file} still holds before you rely on it. The brief command shows what has happened since.',
  bad: () => ({ ...notes(), shown: 'HANDOFF.md, last committed a week ago' }),
  good: () => ({ ...notes(), shown: 'HANDOFF.md, last committed today' }),
  *check({ lastChange, run: { now, config } }) {
    if (!lastChange?.at || now.getTime() - lastChange.at.getTime() <= config.handoff.maxAgeHours * HOUR_MS) return;
    yield { message: `last changed ${ageAndCommits(lastChange.at, lastChange.commitsSince, now)}` };
  },
});

const safetyRules = SAFETY_RULES.map((rule) =>
  rule === secretRule || rule === hiddenTextRule || !isBlocking(rule) ? rule : withSeverity(rule, 'warning'),
);

export const FREEFORM_RULES: readonly Rule<FreeformSubject>[] = [
  conflictMarkersRule,
  emptyRule,
  syntaxRule,
  placeholderStep,
  vagueStep,
  oldRule,
  ...safetyRules,
];
