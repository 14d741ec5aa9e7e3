import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { FIELDS } from '../../formats/handoff/packet/fields.js';
import {
  type Form,
  formByName,
  hasPacketSuffix,
  mentionsHandoff,
  onlyShowsFields,
} from '../../formats/handoff/paths.js';
import { freeformFormOf, readOutline } from '../../formats/handoff/read/read-outline.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { composePacket, type Draft, type Extra, PLACEHOLDER } from '../../formats/handoff/write/compose.js';
import { type Conversion, convertHandoff } from '../../formats/handoff/write/convert.js';
import { cannotRead, freshToken } from '../../handoffs/packet-file.js';
import { GateError } from '../../model/errors.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import { isDecodedWhole } from '../../parse/decode.js';
import { openText } from '../../parse/open.js';
import { nearestWith, readFile } from '../../sources/disk/directory.js';
import { createFile } from '../../sources/disk/write.js';
import { branchesOf } from '../../sources/git/branches.js';
import { askGit } from '../../sources/git/process.js';
import { textAt } from '../../text/lines.js';
import { mention, quote } from '../../text/phrases.js';
import { shellPath } from '../../text/shell.js';
import { invocationFor } from '../../workspace/invocation.js';
import { presentTime, withWorkspace } from '../../workspace/workspace.js';
import type { Args, Options } from '../args.js';
import { say } from '../output.js';

const MAX_EXTRAS_SHOWN = 12;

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
  if (from === undefined) return { draft: { updated_at: [formatTime(now)] }, extras: [] };
  const { text, bytes, fault } = openText(readFile(from, MAX_PACKET_BYTES), MAX_PACKET_BYTES);
  if (fault) throw cannotRead(from, text, fault);
  if (!isDecodedWhole(bytes, text))
    throw new GateError(`${mention(from)} has bytes that are not UTF-8, which would be lost; save it as UTF-8`);
  const outline = await readOutline(text, freeformFormOf(from, text));
  // Broken front matter loses nothing, as that part is then read as text.
  if (outline.problem && outline.form !== 'markdown') throw cannotRead(from, text, outline.problem);
  const at = outline.repeatedKey?.();
  if (at) {
    const message = `the key ${textAt(text, at)} is given twice, and one value would be lost; rename one`;
    throw cannotRead(from, text, { ruleId: 'file/unreadable', message, at });
  }
  return convertHandoff(outline, text);
}

interface CurrentBranch {
  readonly name: string;
  readonly isDefault: boolean;
}

/** The current branch of the repository that the packet will be in. */
async function branchAt(operand: string): Promise<CurrentBranch | undefined> {
  const top = nearestWith('.git', resolve(operand));
  if (top === undefined) return undefined;
  return withWorkspace(async ({ repository }) => {
    // Unlike a list of branches, this also answers before the first commit.
    const name = repository && (await askGit(repository, ['branch', '--show-current']));
    if (!repository || name === undefined) return undefined;
    const { default: usual, all } = await branchesOf(repository);
    return {
      name,
      isDefault: usual === undefined ? all.every((each) => !each.isLocal || each.name === name) : name === usual,
    };
  }, top);
}

/** A directory gets one packet for each branch, so that two branches never conflict over one file. */
function pathFor(operand: string, branch: CurrentBranch | undefined): string {
  const isDirectory =
    /[/\\]$/.test(operand) || (!formByName(operand) && existsSync(operand) && statSync(operand).isDirectory());
  if (!isDirectory) return operand;
  if (!branch)
    throw new GateError('a packet in a directory is named after the branch, and there is none here; give a file name');
  return `${operand.replace(/[/\\]$/, '')}/${branch.name.replace(/[/<>"|]/g, '-')}.handoff.json`;
}

function advice(
  path: string,
  form: Form,
  draft: Draft,
  extras: readonly Extra[],
  { from }: Options,
): (string | false)[] {
  const missing = FIELDS.filter((field) => !draft[field] && field !== 'updated_at');
  const run = (command: string): string =>
    `${invocationFor(process.cwd(), false).program} ${command} ${shellPath(path)}`;
  const shown = extras.slice(0, MAX_EXTRAS_SHOWN).map(({ key }) => quote(key, 40));
  return [
    shown.length > 0 && `Kept as extra fields: ${shown.join(', ')}${extras.length > shown.length ? ' and more' : ''}.`,
    missing.length > 0 && `Replace ${PLACEHOLDER} in: ${missing.join(', ')}. In a list, "none" is an answer.`,
    from !== undefined &&
      `${draft.updated_at ? "It keeps the source's time" : 'The source has no time'}. Once you have confirmed that it still holds: ${run('stamp')}`,
    !hasPacketSuffix(path) &&
      (onlyShowsFields(path) || (form === 'markdown' && !mentionsHandoff(path))) &&
      'Under this name the hook will not check it. Name it *.handoff.* or add it to handoff.include.',
    `To check it: ${run('check')}`,
  ];
}

export async function create({ options, operands: [operand = 'handoff.json'] }: Args): Promise<number> {
  const branch = await branchAt(operand);
  const path = pathFor(operand, branch);
  const form = formByName(path);
  if (!form)
    throw new GateError(
      `${mention(path)} must end in .json, .yaml, .yml or .md, which picks its form, or in / for a directory`,
    );
  const now = await presentTime(options);
  const { draft: converted, extras } = await startingPoint(options, now);
  const draft: Draft = { resume_token: [freshToken(now)], ...converted, ...draftFromOptions(options) };
  const isRecorded = branch && !branch.isDefault && !extras.some(({ key }) => /^branch$/i.test(key));
  const added = isRecorded ? [{ key: 'branch', texts: [branch.name], value: branch.name }] : [];
  if (!createFile(path, await composePacket(draft, form, [...added, ...extras]))) {
    throw new GateError(
      `${mention(path)} already exists, and new never overwrites; edit and stamp it, or give another name, such as next.handoff.json`,
    );
  }
  await say(`Wrote ${mention(path)}.`, ...advice(path, form, draft, extras, options).filter((line) => line !== false));
  return 0;
}
