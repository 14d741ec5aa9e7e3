// Where this copy of the gate is, and how a hook finds it again.
import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Directory, isOutside, relativePath } from '../../sources/disk/directory.js';
import { shellPath, shellQuote } from '../../text/shell.js';
import { isRecord, tryParseJson } from '../../text/values.js';
import { programOutsideProject } from '../../workspace/invocation.js';
import {
  type PackageManager,
  packageManagerOf,
  PNP_LOADER,
  PROJECT_BIN,
  projectWithGate,
} from '../../workspace/package-manager.js';
import { projectFile, type ProjectFile } from './plan.js';

/** The package that has installed the gate. Paths start at the repository's root. */
interface Project {
  readonly directory: string;
  /** Undefined under Yarn's Plug'n'Play, where only yarn can start a program. */
  readonly bin: string | undefined;
  /** Exists once the dependencies are installed. */
  readonly installed: string;
}

export interface Installation {
  /** For a hook, which runs at the root. It avoids the package manager, which takes longer than the check. */
  readonly program: string;
  /** For a person or an agent at the root. */
  readonly typed: string;
  readonly project: Project | undefined;
  /** The project's package.json, or else the root's. */
  readonly manifest: ProjectFile;
  readonly manager: PackageManager;
  /** Set for a copy that npx downloaded, and may delete at any time. */
  readonly cached?: CachedCopy | undefined;
}

interface CachedCopy {
  readonly bin: string;
  /** The address that it came from. */
  readonly source: string;
}

function cachedCopy(): CachedCopy | undefined {
  const [cache] = /^.*[\\/]_npx[\\/]\w+/.exec(realpathSync(process.argv[1] ?? '')) ?? [];
  const source = cache && dependencyIn(projectFile(new Directory(cache, false), 'package.json'), 'handoff-gate');
  return source ? { bin: join(cache, PROJECT_BIN).replaceAll('\\', '/'), source } : undefined;
}

export function findInstallation(repository: Directory): Installation {
  const { root } = repository;
  const found = projectWithGate(process.cwd());
  if (found === undefined || isOutside(relativePath(root, found))) {
    const program = programOutsideProject(root, root);
    const manifest = projectFile(repository, 'package.json');
    return {
      program,
      typed: program,
      project: undefined,
      manifest,
      manager: packageManagerOf(root),
      cached: cachedCopy(),
    };
  }
  const directory = relativePath(root, found) || '.';
  const manager = packageManagerOf(found);
  const bin = process.versions.pnp ? undefined : relativePath(root, join(found, PROJECT_BIN));
  const program = bin ? shellPath(bin) : throughYarn(shellPath(directory));
  return {
    program,
    typed: directory === '.' ? `${manager.exec} handoff-gate` : program,
    project: { directory, bin, installed: bin ?? posix.join(directory, PNP_LOADER) },
    manifest: projectFile(repository, posix.join(directory, 'package.json')),
    manager,
  };
}

/** `directory` is a shell word. */
export const throughYarn = (directory: string): string =>
  `yarn ${directory === '.' ? '' : `--cwd ${directory} `}run -T handoff-gate`;

/** The version or address that a package.json asks for. */
export function dependencyIn({ text = '' }: ProjectFile, name: string): string | undefined {
  const manifest = tryParseJson(text);
  const lists = isRecord(manifest) ? [manifest.devDependencies, manifest.dependencies].filter(isRecord) : [];
  return lists.map((list) => list[name]).find((spec) => typeof spec === 'string');
}

/** How to run a tool, which the project may have among its dependencies. */
export const toolCommand = ({ manifest, manager }: Installation, tool: string, otherwise = tool): string =>
  dependencyIn(manifest, tool) === undefined ? otherwise : `${manager.exec} ${tool}`;

/** A shell test that passes if the gate is there. */
function isPresent({ program, project }: Installation): string {
  if (project) return `[ -e ${shellPath(project.installed)} ]`;
  return program.startsWith('node ') ? `[ -e ${program.slice('node '.length)} ]` : `command -v ${program} >/dev/null`;
}

/** Plain words only, so that it needs no quoting in a shell, in YAML or inside another command. */
function whenMissing({ program, project, manager }: Installation): string {
  if (project) {
    return `handoff-gate is not installed here. Run ${manager.install} and commit again. If the project has dropped it, take it out of the pre-commit hook.`;
  }
  return program === 'handoff-gate'
    ? 'handoff-gate is not on PATH. Install it with npm install --global, or add it to PATH, and commit again.'
    : 'handoff-gate is not where this hook expects it. Install it, take it out of the hook, and run handoff-gate init.';
}

const NO_NODE = 'handoff-gate needs node, which is not on PATH. Add it to PATH, or commit from a terminal.';

const orFail = (test: string, message: string): string => `${test} || { echo "${message}" >&2; exit 1; }`;

/** The lines for a pre-commit hook. Every branch shares the hook, and not all may have the gate as a dependency. */
export function hookLines(installation: Installation): string[] {
  const { program, project, manifest, cached } = installation;
  const needsNode = orFail('command -v node >/dev/null', NO_NODE);
  const runGate = [
    orFail('command -v "$gate" >/dev/null', whenMissing(installation)),
    needsNode,
    '"$gate" check --staged || exit $?',
  ];
  if (cached) {
    // A copy that is installed later takes over.
    const others = `gate=$(command -v handoff-gate) || gate=${shellPath(cached.bin)}`;
    return [`gate=${PROJECT_BIN}`, `[ -e "$gate" ] || ${others}`, ...runGate];
  }
  const isListed = `grep -qs '"handoff-gate"' ${shellPath(manifest.path)}`;
  if (!project?.bin) {
    const call = `${program} check --staged || exit $? # handoff-gate`;
    const lines = [orFail(isPresent(installation), whenMissing(installation)), needsNode, call];
    return project ? [`if ${isListed}; then`, ...lines.map((line) => `  ${line}`), 'fi'] : lines;
  }
  const isDependency = dependencyIn(manifest, 'handoff-gate') !== undefined;
  return [
    `gate=${program}`,
    '[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules',
    ...(isDependency ? [`[ -e "$gate" ] || ${isListed} || gate=true # a branch without it`] : []),
    ...runGate,
  ];
}

/** One line for a hook manager's config. */
export const guardedCall = (installation: Installation, args: string): string =>
  `${orFail(isPresent(installation), whenMissing(installation))}; ${installation.program} ${args}`;

/** What to tell the user about a copy that only this machine has. */
export function adviceOnCopy({ program, manifest, manager, cached }: Installation): string[] {
  if (cached) {
    const source = shellQuote(`handoff-gate@${cached.source}`);
    const commands =
      manifest.text === undefined
        ? `npm install --global --allow-git=root ${source}`
        : `${manager.add} ${source} && ${manager.exec} handoff-gate init`;
    return ["  It uses the copy in npx's cache, which may be cleared. To install handoff-gate, run:", `  ${commands}`];
  }
  return /^node ["']?(?:\/|\w:)/.test(program)
    ? ['  It names this copy of handoff-gate by its full path. For other machines, install it in the project.']
    : [];
}
