// Runs the gate from its source, which spares a table of examples one start of Node for each row.
import { readArgs } from '../../src/cli/args.js';
import { chosenSource } from '../../src/cli/runs/choose.js';
import { runGate } from '../../src/engine/run-gate.js';
import type { Report } from '../../src/model/report.js';
import { asking, requestFor, withWorkspace } from '../../src/workspace/workspace.js';
import { ENV, type Scratch } from './scratch.js';

// git inherits this process's environment, which must be as bare as the bundle's.
for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
Object.assign(process.env, ENV);

/** The report of `check` with these arguments. Commands in it are worded for another directory, so test those on the bundle. */
export function check(scratch: Scratch, ...words: string[]): Promise<Report> {
  const { options, operands } = readArgs(words);
  return withWorkspace(async (workspace) => {
    const source = await chosenSource(workspace, { options, operands: operands.map((path) => scratch.path(path)) });
    const request = await requestFor(workspace, source, options);
    return (await runGate(asking(request, { wantsContextList: true }))).report;
  }, scratch.root);
}
