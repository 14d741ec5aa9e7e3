import { formByName, hasPacketSuffix, mentionsHandoff, onlyShowsFields } from '../../formats/handoff/names.js';
import { FIELDS } from '../../formats/handoff/read/fields.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { composePacket, type Draft, PLACEHOLDER } from '../../formats/handoff/write/compose.js';
import { type Conversion, convertHandoff } from '../../formats/handoff/write/convert.js';
import { GateError } from '../../model/errors.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import { readFile } from '../../sources/disk/directory.js';
import { createFile } from '../../sources/disk/write.js';
import { mention, quote } from '../../text/phrases.js';
import { shellPath } from '../../text/shell.js';
import type { Args, Options } from '../args.js';
import { say } from '../output.js';
import { freshToken, requirePacket } from '../packets/packet-file.js';
import { invocationFor } from '../runs/invocation.js';
import { presentTime } from '../runs/workspace.js';

const MAX_UNUSED_SHOWN = 12;

function draftFromOptions(options: Options): Draft {
  const given = {
    objective: [options.objective],
    completed: options.completed,
    unresolved: options.unresolved,
    assumptions: options.assumption,
    next_action: [options['next-action']],
    risks: options.risk,
  };
  const filled = Object.entries(given).map(
    ([field, items = []]) => [field, items.filter((item) => item?.trim())] as const,
  );
  return Object.fromEntries(filled.filter(([, items]) => items.length > 0));
}

async function startingPoint({ from }: Options, now: Date): Promise<Conversion> {
  if (from === undefined) return { draft: { updated_at: [formatTime(now)] }, unused: [] };
  return convertHandoff((await requirePacket(from, readFile(from, MAX_PACKET_BYTES))).packet);
}

export async function create({ options, operands: [path = 'handoff.json'] }: Args): Promise<number> {
  const form = formByName(path);
  if (!form) throw new GateError(`${mention(path)} must end in .json, .yaml, .yml or .md, which picks its form`);
  const now = presentTime(options);
  const { draft: converted, unused } = await startingPoint(options, now);
  const draft: Draft = { resume_token: [freshToken(now)], ...converted, ...draftFromOptions(options) };
  if (!createFile(path, await composePacket(draft, form))) {
    throw new GateError(
      `${mention(path)} already exists, and new never overwrites; give another name, such as next.handoff.json`,
    );
  }

  const missing = FIELDS.filter((field) => !draft[field] && field !== 'updated_at');
  const run = (command: string): string =>
    `${invocationFor(process.cwd(), false).program} ${command} ${shellPath(path)}`;
  const shown = unused.slice(0, MAX_UNUSED_SHOWN).map((key) => quote(key, 40));
  const lines = [
    `Wrote ${mention(path)}.`,
    unused.length > 0 && `Not carried over: ${shown.join(', ')}${unused.length > shown.length ? ' and more' : ''}.`,
    missing.length > 0 && `Replace ${PLACEHOLDER} in: ${missing.join(', ')}. In a list, "none" is an answer.`,
    options.from !== undefined &&
      `${draft.updated_at ? "It keeps the source's time" : 'The source has no time'}. Once you have confirmed that it still holds: ${run('stamp')}`,
    !hasPacketSuffix(path) &&
      (onlyShowsFields(path) || (form === 'markdown' && !mentionsHandoff(path))) &&
      'Under this name the hook will not check it. Name it *.handoff.* or add it to handoff.include.',
    `To check it: ${run('check')}`,
  ];
  await say(...lines.filter((line) => line !== false));
  return 0;
}
