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
import { locateRepository } from '../sources/git/locate.js';
import { lazy } from '../text/lazy.js';
import { quote } from '../text/phrases.js';
import type { Args } from './args.js';
import { briefingFor } from './handoffs/briefing.js';
import { print, warn } from './output.js';
import { uncommittedWork, writtenPaths } from './runs/disk.js';
import { invocationFor } from './runs/invocation.js';
import { requestFor, requireRepository, type Source } from './runs/workspace.js';

/** Judges by the paths and the config, so most edits start no git process and load no format. */
async function mayConcern(directory: Directory, paths: readonly string[]): Promise<boolean> {
  const withoutGit = { directory, repository: undefined };
  const run = startRun(await requestFor(withoutGit, await writtenPaths(withoutGit, paths), {}));
  const candidates = run.snapshot.targets.map((target) => ({ ...target, isReliedOn: false, isTaken: false }));
  return candidates.length > 0 && FORMATS.some((format) => format.mayConcern(candidates, run));
}

function gateIn(root: string): Gate {
  const directory = new Directory(realpathSync.native(root), true);
  const open = lazy(async () => ({ directory, repository: await locateRepository(directory.root) }));
  const check = async (source: Source): Promise<Checked | undefined> => {
    const request = await requestFor(await open(), source, {});
    const { targets, deleted } = source.snapshot;
    if (targets.length + deleted.length === 0) return undefined;
    return { report: (await runGate(request)).report, failOn: request.config.failOn };
  };
  return {
    program: () => invocationFor(directory.root, false).program,
    async briefing() {
      const { path, text } = await briefingFor(await open(), {});
      return path === null ? undefined : text;
    },
    async checkFiles(files) {
      const paths = files
        .filter((file) => existsSync(file))
        // What is written through a link changes its target.
        .map((file) => relativePath(directory.root, realpathSync.native(file)))
        .filter((path) => !isOutside(path) && !isDirectory(directory, path));
      return (await mayConcern(directory, paths)) ? check(await writtenPaths(await open(), paths)) : undefined;
    },
    async checkUncommitted() {
      const workspace = await open();
      return check(await uncommittedWork(workspace, requireRepository(workspace, 'nothing was checked')));
    },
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
