import { expect } from '@jest/globals';
import { answer } from '../../src/agents/answer.js';
import type { Agent, HookMoment } from '../../src/agents/dialects.js';
import { eventFrom } from '../../src/agents/event.js';
import '../support/in-process.js';
import type { Scratch } from '../support/scratch.js';

/** The hook's reply as JSON, or an empty text. The long wait keeps a busy machine from changing it. */
export async function hook(place: Scratch, call: `${Agent} ${HookMoment}`, fields: object = {}, maxWaitMs = 100_000) {
  const [agent, moment] = call.split(' ') as [Agent, HookMoment];
  const reply = await answer(agent, moment, eventFrom(agent, { cwd: place.root, ...fields }), maxWaitMs);
  const json = reply ? JSON.stringify(reply) : '';
  expect(Buffer.byteLength(json)).toBeLessThan(9000);
  return json;
}

export const wrote = (path: string) => ({ tool_input: { file_path: path } });
