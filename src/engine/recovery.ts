import type { Problem } from '../model/legacy.js';
import { siblingOf } from '../text/paths.js';
import type { FileReport, Finding } from '../model/report.js';
import { type Classification, isBlocking } from '../model/severity.js';
import { shellPath } from '../text/shell.js';
import { mention } from '../text/phrases.js';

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

/** What to do, and the commands that finish it. */
function planOf(
  { rule, fix, rename, recovery, command }: Problem,
  path: string,
  how: Invocation,
): [string, (string | false | undefined)[]] {
  const word = (of: string): string => shellPath(how.pathFor(of));
  if (rename !== undefined) {
    return [
      `Rename {file} to ${mention(rename)}`,
      [how.staged && `git mv ${word(path)} ${word(siblingOf(path, rename))}`],
    ];
  }
  const advice = (fix ? 'Apply the automatic fixes to {file}' : (recovery ?? rule.recovery)).replace(/\.$/, '');
  const subcommand = fix ? 'check --fix' : (command ?? rule.command);
  const isEdited = advice.includes('{file}');
  return [
    advice,
    [subcommand && `${how.program} ${subcommand} ${word(path)}`, how.staged && isEdited && `git add ${word(path)}`],
  ];
}

export function recoveryOf(problem: Problem, path: string, how: Invocation): Pick<Finding, 'recovery' | 'command'> {
  const [template, commands] = planOf(problem, path, how);
  const advice = template.replaceAll('{file}', () => mention(path));
  const command = commands.filter(Boolean).join(' && ');
  if (command === '') return { recovery: `${advice}.` };
  return { recovery: `${advice}${(problem.fix ?? problem.rename) ? ':' : ', then run:'}\n${command}`, command };
}

/** A rename comes first, and edits by hand come before the commands that depend on them. */
function stageOf({ renameTo, command = 'git' }: Finding): number {
  return renameTo === undefined ? Number(!command.startsWith('git')) : -1;
}

/** One step for each distinct thing to do. */
export function recoverySteps(files: readonly Pick<FileReport, 'findings'>[]): string[] {
  const findings = files.flatMap((file) => file.findings.filter(isBlocking).sort((a, b) => stageOf(a) - stageOf(b)));
  return [...new Set(findings.map(({ recovery }) => recovery))];
}

export const ESCALATION: Record<Classification, string> = {
  CLEAN: 'none needed.',
  OPERATIONAL: "the author can mend this. Tell the task's owner if its state can't be confirmed.",
  CRITICAL: "stop, and tell the task's owner. Nobody should rely on a CRITICAL file until it is mended.",
};
