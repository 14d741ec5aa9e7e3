import type { Invocation } from '../model/invocation.js';
import type { FileReport, Finding } from '../model/report.js';
import type { Problem, RuleInfo } from '../model/rule.js';
import { type Classification, isBlocking } from '../model/severity.js';
import { findCredentials } from '../text/credentials.js';
import { directoryOf, siblingOf } from '../text/paths.js';
import { mention } from '../text/phrases.js';
import { gitOnPaths, shellPath } from '../text/shell.js';

type Recovery = Pick<Finding, 'recovery' | 'command' | 'step'>;

const worded = (step: Finding['step'], advice: string, lead: string, commands: (string | false)[]): Recovery => {
  const command = commands.filter(Boolean).join(' && ');
  // A masked file name would be a glob in the shell, and reach other files.
  return command === '' || findCredentials(command).length > 0
    ? { step, recovery: `${advice}.` }
    : { step, recovery: `${advice}${lead}\n${command}`, command };
};

/** What to do about a problem, with the commands that finish it. */
export function recoveryOf(rule: RuleInfo, problem: Problem, path: string, how: Invocation): Recovery {
  const { rename, restore, fix, stage, command = rule.command } = problem;
  const advice = (problem.recovery ?? rule.recovery).replace(/\.$/, '').replaceAll('{file}', () => mention(path));
  const word = (of: string): string => shellPath(how.pathFor(of));
  const git = (subcommand: string, paths: readonly string[] = [path]): string =>
    gitOnPaths(
      subcommand,
      paths.map((of) => how.pathFor(of)),
    );
  const add = how.staged && !rule.needsNoEdit && git('add', stage);

  if (rename !== undefined) {
    const target = siblingOf(path, rename);
    const makeRoom = rename.includes('/') && `mkdir -p ${word(directoryOf(target))}`;
    const commands = how.staged ? [makeRoom, git('mv', [path, target])] : [];
    return worded('rename', `Rename ${mention(path)} to ${mention(rename)}`, ':', commands);
  }
  if (restore) return worded('edit', advice, ':', [how.staged && git('restore --source=HEAD --staged --worktree')]);
  if (fix) {
    const commands = [`${how.program} check --fix ${word(path)}`, add];
    return worded('run', `Apply the automatic fixes to ${mention(path)}`, ':', commands);
  }
  if (command === undefined) return worded('edit', advice, ', then run:', [add]);
  return worded('run', advice, ', then run:', [`${how.program} ${command} ${word(path)}`, add]);
}

/** Edits by hand come before the commands that depend on them. */
const STEP_ORDER: Record<Finding['step'], number> = { rename: 0, edit: 1, run: 2 };

/** One step for each distinct thing to do. */
export function recoverySteps(files: readonly Pick<FileReport, 'findings'>[]): string[] {
  const findings = files.flatMap((file) =>
    file.findings.filter(isBlocking).sort((a, b) => STEP_ORDER[a.step] - STEP_ORDER[b.step]),
  );
  return [...new Set(findings.map(({ recovery }) => recovery))];
}

export const ESCALATION: Record<Classification, string> = {
  CLEAN: 'none needed.',
  OPERATIONAL: "the author can fix this. Tell the task's owner if its state can't be confirmed.",
  CRITICAL: "stop, and tell the task's owner. Nobody should rely on a CRITICAL file until it is fixed.",
};
