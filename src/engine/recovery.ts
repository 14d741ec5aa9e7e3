import type { Invocation } from '../model/invocation.js';
import type { FileReport, Finding } from '../model/report.js';
import type { Problem, RuleInfo } from '../model/rule.js';
import { type Classification, isBlocking } from '../model/severity.js';
import { groupBy } from '../text/collections.js';
import { findCredentials } from '../text/credentials.js';
import { directoryOf, siblingOf } from '../text/paths.js';
import { mention } from '../text/phrases.js';
import { gitOnPaths, shellPath } from '../text/shell.js';

type Recovery = Pick<Finding, 'recovery' | 'sharedRecovery' | 'command' | 'step'>;

const worded = (step: Finding['step'], advice: string, lead: string, commands: (string | false)[]): Recovery => {
  const command = commands.filter(Boolean).join(' && ');
  // A masked file name would be a glob in the shell, and reach other files.
  return command === '' || findCredentials(command).length > 0
    ? { step, recovery: `${advice}.` }
    : { step, recovery: `${advice}${lead}\n${command}`, command };
};

function ownRecovery(rule: RuleInfo, problem: Problem, path: string, how: Invocation): Recovery {
  const { rename, restore, fix, stage, command = rule.command } = problem;
  const advice = (problem.recovery ?? rule.recovery).replace(/\.$/, '').replaceAll('{file}', () => mention(path));
  const word = (of: string): string => shellPath(how.pathFor(of));
  const git = (subcommand: string, paths: readonly string[] = [path]): string =>
    gitOnPaths(
      subcommand,
      paths.map((of) => how.pathFor(of)),
    );
  const add = how.staged && !rule.needsNoEdit && stage?.length !== 0 && git('add', stage);

  if (rename !== undefined) {
    const target = siblingOf(path, rename);
    const makeRoom = rename.includes('/') && `mkdir -p ${word(directoryOf(target))}`;
    const commands = how.staged ? [makeRoom, git('mv', [path, target])] : [];
    return worded('rename', `Rename ${mention(path)} to ${mention(rename)}`, ':', commands);
  }
  if (restore) return worded('edit', advice, ':', [how.staged && git('restore --source=HEAD --staged --worktree')]);
  if (fix) {
    const commands = [`${how.program} check --fix ${word(path)}`, add];
    const rest = how.staged && !add ? '. It has other edits too, so then stage the fix alone, as with git add -p' : '';
    return worded('run', `Apply the automatic fixes to ${mention(path)}${rest}`, ':', commands);
  }
  if (command === undefined) return worded('edit', advice, ', then run:', [add]);
  return worded('run', advice, ', then run:', [`${how.program} ${command} ${word(path)}`, add]);
}

/** What to do about a problem, with the commands that finish it. */
export function recoveryOf(rule: RuleInfo, problem: Problem, path: string, how: Invocation): Recovery {
  const own = ownRecovery(rule, problem, path, how);
  if (problem.sharedRecovery === undefined) return own;
  const shared = ownRecovery(rule, { ...problem, recovery: problem.sharedRecovery }, path, how);
  return { ...own, sharedRecovery: shared.recovery };
}

/** Findings of one rule, in one file, that one step fixes. */
export interface Cause {
  readonly first: Finding;
  readonly others: readonly Finding[];
  readonly recovery: string;
}

/** In the order of their first findings. */
export function causesOf(findings: readonly Finding[]): Cause[] {
  const keyOf = ({ rule, severity, recovery, sharedRecovery = recovery }: Finding): string =>
    `${rule} ${severity} ${sharedRecovery}`;
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { recovery, sharedRecovery = recovery } = first;
    return { first, others, recovery: others.every((each) => each.recovery === recovery) ? recovery : sharedRecovery };
  });
}

/** Edits by hand come before the commands that depend on them. */
const STEP_ORDER: Record<Finding['step'], number> = { rename: 0, edit: 1, run: 2 };

export const inStepOrder = (a: Cause, b: Cause): number => STEP_ORDER[a.first.step] - STEP_ORDER[b.first.step];

/** One step for each distinct thing to do. */
export function recoverySteps(files: readonly Pick<FileReport, 'findings'>[]): string[] {
  const causes = files.flatMap(({ findings }) => causesOf(findings.filter(isBlocking)).sort(inStepOrder));
  return [...new Set(causes.map(({ recovery }) => recovery))];
}

export const ESCALATION: Record<Classification, string> = {
  CLEAN: 'none needed.',
  OPERATIONAL: "the author can fix this. Tell the task's owner if its state can't be confirmed.",
  CRITICAL: "stop, and tell the task's owner. Nobody should rely on a CRITICAL file until it is fixed.",
};
