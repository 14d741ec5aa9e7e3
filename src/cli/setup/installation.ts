// Where this copy of the gate is, and the shell lines that find it again.
import { join, posix } from 'node:path';
import { isOutside, nearestWith, relativePath } from '../../sources/disk/directory.js';
import { shellPath } from '../../text/shell.js';
import { programOutsideProject, PROJECT_BIN } from '../../workspace/invocation.js';

export interface Installation {
  /** As seen from the root, where hooks run. A project's copy is called directly, since npx takes longer than the check. */
  readonly program: string;
  /** The project that has the gate in its node_modules. */
  readonly project?: { readonly bin: string; readonly manifest: string };
}

export function findInstallation(root: string): Installation {
  const found = nearestWith(PROJECT_BIN, process.cwd());
  const path = found && relativePath(root, found);
  if (!found || path === undefined || isOutside(path)) return { program: programOutsideProject(root, root) };
  const bin = relativePath(root, join(found, PROJECT_BIN));
  return { program: shellPath(bin), project: { bin, manifest: posix.join(path, 'package.json') } };
}

/** A shell test that passes if the program is there. */
const isPresent = (program: string): string =>
  program.startsWith('node ') ? `[ -e ${program.slice('node '.length)} ]` : `command -v ${program} >/dev/null`;

/** Plain words only, so that it needs no quoting in a shell, in YAML or inside another command. */
function whenMissing({ program, project }: Installation): string {
  if (project) {
    return 'handoff-gate is not installed here. Run npm ci and commit again. If the project has dropped it, take it out of the pre-commit hook.';
  }
  return program === 'handoff-gate'
    ? 'handoff-gate is not on PATH. Install it with npm install --global, or add it to PATH, and commit again.'
    : 'handoff-gate is not where this hook expects it. Install it, take it out of the hook, and run handoff-gate init.';
}

const NO_NODE = 'handoff-gate needs node, which is not on PATH. Add it to PATH, or commit from a terminal.';

const orFail = (test: string, message: string): string => `${test} || { echo "${message}" >&2; exit 1; }`;

/** The lines for a pre-commit hook. Every branch shares the hook, and not all may have the gate as a dependency. */
export function hookLines(installation: Installation, isDependency: boolean): string[] {
  const { program, project } = installation;
  const needsNode = orFail('command -v node >/dev/null', NO_NODE);
  if (!project) {
    const call = `${program} check --staged || exit $? # handoff-gate`;
    return [orFail(isPresent(program), whenMissing(installation)), needsNode, call];
  }
  const unlessListed = `grep -qs '"handoff-gate"' ${shellPath(project.manifest)} || gate=true # a branch without it`;
  return [
    `gate=${program}`,
    '[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules',
    ...(isDependency ? [`[ -e "$gate" ] || ${unlessListed}`] : []),
    orFail('command -v "$gate" >/dev/null', whenMissing(installation)),
    needsNode,
    '"$gate" check --staged || exit $?',
  ];
}

/** One line for a hook manager's config. */
export const guardedCall = (installation: Installation, args: string): string =>
  `${orFail(isPresent(installation.program), whenMissing(installation))}; ${installation.program} ${args}`;
