// Once its usage is right, this command always exits with 0: agents take any other code for a refusal.
import { existsSync } from 'node:fs';
import { answer } from '../../agents/answer.js';
import { AGENTS, MOMENTS } from '../../agents/dialects.js';
import { eventFrom, readFields } from '../../agents/event.js';
import { describeFailure, GateError } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { print, warn } from '../output.js';

function oneOf<Name extends string>(what: string, names: readonly Name[], given: string | undefined): Name {
  const name = names.find((each) => each === given);
  if (name !== undefined) return name;
  const problem = given === undefined ? `hook needs the ${what}` : `unknown ${what} ${quote(given)}`;
  throw new GateError(`${problem}; use one of ${names.join(', ')}`);
}

export async function hook({ operands }: Args): Promise<never> {
  const [agent, moment] = [oneOf('agent', AGENTS, operands[0]), oneOf('moment', MOMENTS, operands[1])];
  // A second, or on a slow or busy machine ten times what this process took to start, up to ten seconds.
  const maxWaitMs = Math.min(Math.max(1000, 10 * performance.now()), 10_000);
  const complain = (error: unknown): Promise<void> => warn(`handoff-gate: ${describeFailure(error)}`);
  process.once('uncaughtException', (error) => void complain(error).then(() => process.exit(0)));
  try {
    const event = eventFrom(agent, await readFields(process.stdin));
    // Recovery steps are worded for the directory that the agent's shell is in.
    const shellDirectory = event.directories.find((each) => existsSync(each));
    if (shellDirectory !== undefined) process.chdir(shellDirectory);
    const reply = await answer(agent, moment, event, maxWaitMs);
    if (reply) await print(`${JSON.stringify(reply)}\n`);
  } catch (error) {
    await complain(error);
  }
  // The agent waits for this process, which may still be busy with a check that took too long.
  process.exit(0);
}
