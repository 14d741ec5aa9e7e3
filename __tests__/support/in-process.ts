// Runs the gate from its source, which spares a table of examples one start of Node for each row.
import { readArgs } from '../../src/cli/args.js';
import { chosenSource } from '../../src/cli/check/source.js';
import { fixFiles } from '../../src/engine/fix.js';
import { runGate } from '../../src/engine/run-gate.js';
import type { Report } from '../../src/model/report.js';
import type { GateRequest } from '../../src/model/run.js';
import { asking, requestFor, withWorkspace } from '../../src/workspace/workspace.js';
import { ENV, type Scratch } from './scratch.js';

// git inherits this process's environment, which must be as bare as the bundle's.
for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
Object.assign(process.env, ENV);

function withRequest<T>(scratch: Scratch, words: string[], use: (request: GateRequest) => Promise<T>): Promise<T> {
  const { options, operands } = readArgs(words);
  return withWorkspace(async (workspace) => {
    const source = await chosenSource(workspace, { options, operands: operands.map((path) => scratch.path(path)) });
    return use(await requestFor(workspace, source, options));
  }, scratch.root);
}

/** The report of `check` with these arguments. Commands in it are worded for another directory, so test those with `gate`. */
export const check = (scratch: Scratch, ...words: string[]): Promise<Report> =>
  withRequest(scratch, words, async (request) => (await runGate(asking(request, { wantsContextList: true }))).report);

/** The same, with every file read that a change would pass over for speed. */
export const checkUnfiltered = (scratch: Scratch, ...words: string[]): Promise<Report> =>
  withRequest(scratch, words, async (request) => (await runGate(asking(request, { readsEverything: true }))).report);

/** The text that `check --fix` would give a file. */
export async function fixed(scratch: Scratch, path: string, ...words: string[]): Promise<string> {
  const bytes = (await withRequest(scratch, words, fixFiles)).get(path);
  return bytes ? Buffer.from(bytes).toString() : scratch.read(path);
}
