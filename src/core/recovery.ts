import type { Problem } from './outcome.js';
import type { FileReport, Finding } from './report.js';
import { type Classification, isBlocking } from './severity.js';
import { shellPath } from './shell.js';
import { mention } from './text.js';

/** How to word a command so that it works when pasted into the user's shell. */
export interface Invocation {
  /** Such as `npx --no handoff-gate`. */
  readonly program: string;
  /** A path as seen from the user's directory. */
  pathFor(path: string): string;
  /** Whether a mended file has to be staged again. */
  readonly staged: boolean;
}

export const PROJECT_INVOCATION: Invocation = {
  program: 'npx --no handoff-gate',
  pathFor: (path) => path,
  staged: false,
};

const FIX_ADVICE = 'Apply the automatic fixes to {file}.';

export function recoveryOf(problem: Problem, path: string, how: Invocation): Pick<Finding, 'recovery' | 'command'> {
  const template = problem.fix ? FIX_ADVICE : (problem.recovery ?? problem.rule.recovery);
  const advice = template.replaceAll('{file}', () => mention(path));
  const word = shellPath(how.pathFor(path));
  const subcommand = problem.fix ? 'check --fix' : (problem.command ?? problem.rule.command);
  const steps = [subcommand && `${how.program} ${subcommand} ${word}`, how.staged && `git add ${word}`];
  const command = steps.filter(Boolean).join(' && ');
  if (command === '') return { recovery: advice };
  return { recovery: `${advice.replace(/\.$/, '')}${problem.fix ? ':' : ', then run:'}\n${command}`, command };
}

/** One step for each distinct thing to do. Edits by hand come before the commands that depend on them. */
export function recoverySteps(files: readonly Pick<FileReport, 'findings'>[]): string[] {
  const runsGate = ({ command }: Finding): number => Number(command !== undefined && !command.startsWith('git '));
  const findings = files.flatMap((file) => file.findings.filter(isBlocking).sort((a, b) => runsGate(a) - runsGate(b)));
  return [...new Set(findings.map(({ recovery }) => recovery))];
}

export const ESCALATION: Record<Classification, string> = {
  CLEAN: 'none needed.',
  OPERATIONAL: "the author can mend this. Tell the task's owner if its state can't be confirmed.",
  CRITICAL: "stop, and tell the task's owner. Nobody should rely on a CRITICAL file until it is mended.",
};
