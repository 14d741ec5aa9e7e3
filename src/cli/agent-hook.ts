// The hook command: gives src/agents its runs, and never fails once its usage is right.
import { existsSync, realpathSync } from 'node:fs';
import { answer, type Checked, type Gate } from '../agents/answer.js';
import { AGENTS, MOMENTS } from '../agents/dialects.js';
import { readEvent } from '../agents/event.js';
import { startRun } from '../engine/examine.js';
import { FORMATS } from '../engine/formats.js';
import { runGate } from '../engine/run-gate.js';
import { describeFailure, GateError } from '../model/errors.js';
import { Directory, isOutside, relativePath } from '../sources/disk/directory.js';
import { isDirectory } from '../sources/disk/working-tree.js';
import { quote } from '../text/phrases.js';
import type { Args } from './args.js';
import { briefingFor } from '../handoffs/briefing.js';
import { print, warn } from './output.js';
import { uncommittedWork, writtenPaths } from '../workspace/disk.js';
import { invocationFor } from '../workspace/invocation.js';
import { requestFor, requireRepository, type Source, withWorkspace, type Workspace } from '../workspace/workspace.js';

/** Judges by the paths and the config, so most edits start no git process and load no format. */
async function mayConcern(directory: Directory, paths: readonly string[]): Promise<boolean> {
  const withoutGit = { directory, repository: undefined };
  const run = startRun(await requestFor(withoutGit, await writtenPaths(withoutGit, paths), {}));
  const candidates = run.repo.targets.map((target) => ({ ...target, isReliedOn: false, isTaken: false }));
  return candidates.length > 0 && FORMATS.some((format) => format.mayConcern(candidates, run));
}

function gateIn(root: string): Gate {
  const directory = new Directory(realpathSync.native(root), true);
  const open = <T>(use: (workspace: Workspace) => Promise<T>): Promise<T> => withWorkspace(use, directory.root);
  const check = async (workspace: Workspace, source: Source): Promise<Checked | undefined> => {
    const request = await requestFor(workspace, source, {});
    const { targets, deleted } = source.snapshot;
    if (targets.length + deleted.length === 0) return undefined;
    return { report: (await runGate(request)).report, failOn: request.config.failOn };
  };
  return {
    program: () => invocationFor(directory.root, false).program,
    async briefing() {
      const { path, text } = await open((workspace) => briefingFor(workspace, {}));
      return path === null ? undefined : text;
    },
    async checkFiles(files) {
      const paths = files
        .filter((file) => existsSync(file))
        // What is written through a link changes its target.
        .map((file) => relativePath(directory.root, realpathSync.native(file)))
        .filter((path) => !isOutside(path) && !isDirectory(directory, path));
      return (await mayConcern(directory, paths))
        ? open(async (workspace) => check(workspace, await writtenPaths(workspace, paths)))
        : undefined;
    },
    checkUncommitted: () =>
      open(async (workspace) =>
        check(workspace, await uncommittedWork(workspace, requireRepository(workspace, 'nothing was checked'))),
      ),
  };
}

function oneOf<Name extends string>(what: string, names: readonly Name[], given: string | undefined): Name {
  const name = names.find((each) => each === given);
  if (name !== undefined) return name;
  const problem = given === undefined ? `hook needs the ${what}` : `unknown ${what} ${quote(given)}`;
  throw new GateError(`${problem}; use one of ${names.join(', ')}`);
}

export async function runHook({ operands }: Args): Promise<number> {
  const [agent, moment] = [oneOf('agent', AGENTS, operands[0]), oneOf('moment', MOMENTS, operands[1])];
  const complain = (error: unknown): Promise<void> => warn(`handoff-gate: ${describeFailure(error)}`);
  process.once('uncaughtException', (error) => void complain(error).then(() => process.exit(0)));
  try {
    const event = await readEvent(process.stdin);
    // Recovery steps are worded for the directory that the agent's shell is in.
    const shellDirectory = event.directories.find((each) => existsSync(each));
    if (shellDirectory !== undefined) process.chdir(shellDirectory);
    const reply = await answer(agent, moment, event, gateIn);
    if (reply) await print(`${JSON.stringify(reply)}\n`);
  } catch (error) {
    await complain(error);
  }
  return 0;
}
