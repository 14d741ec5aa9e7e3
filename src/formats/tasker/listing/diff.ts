import { diffArrays } from 'diff';
import type { Opened } from '../../../parse/open.js';
import { readExport } from '../read/export.js';
import { formatLine, listExport, type ListingLine } from './listing.js';

/** What is compared as one piece: a title, or an action with its arguments. */
interface Block {
  readonly key: string;
  readonly lines: string[];
}

const MAX_LINES = 120;
const MAX_LINE_LENGTH = 200;
/** The diff's time grows with the square of this. */
const MAX_EDITS = 1000;

function blocksOf(opened: Pick<Opened, 'text' | 'fault'>): Block[] | undefined {
  const data = readExport(opened);
  if ('problem' in data) return undefined;
  return listExport(data).flatMap(({ title, lines }) => {
    const groups: ListingLine[][] = [];
    for (const line of lines) {
      const last = groups.at(-1);
      if (line.number === undefined && last?.[0]?.number !== undefined) last.push(line);
      else groups.push([line]);
    }
    // An action that only moved into a block, or down the list, has not changed.
    const toBlock = (group: ListingLine[]): Block => {
      const margin = group[0]?.text.search(/\S/);
      return { key: group.map(({ text }) => text.slice(margin)).join('\n'), lines: group.map(formatLine) };
    };
    return [{ key: title, lines: [title] }, ...groups.map(toBlock)];
  });
}

const marked = (mark: string, lines: readonly string[]): string[] => lines.map((line) => mark + line);
const linesIn = (blocks: readonly Block[]): string[] => blocks.flatMap(({ lines }) => lines);

/** Within one changed action, only the lines that differ are marked, with the action's name above them. */
function editedAction(before: Block, after: Block): string[] {
  const [old, current] = [before.lines.slice(1), after.lines.slice(1)];
  const changes = diffArrays(old, current, { maxEditLength: MAX_EDITS });
  const body = changes?.flatMap(({ added, removed, value }) =>
    added ? marked('+', value) : removed ? marked('-', value) : [],
  );
  return [...marked(' ', after.lines.slice(0, 1)), ...(body ?? [...marked('-', old), ...marked('+', current)])];
}

function replaced(removed: readonly Block[], added: readonly Block[]): string[] {
  const heading = (block: Block | undefined): string | undefined => block?.key.split('\n', 1)[0];
  const arePairs =
    removed.length === added.length && removed.every((block, index) => heading(block) === heading(added[index]));
  if (arePairs) return added.flatMap((block, index) => editedAction(removed[index] ?? block, block));
  return [...marked('-', linesIn(removed)), ...marked('+', linesIn(added))];
}

/** Unchanged blocks shrink to the last title and the line on either side of a change. */
function surroundings(blocks: readonly Block[], afterChange: boolean, beforeChange: boolean): string[] {
  const title = blocks.findLastIndex(({ lines }) => !/^[ \d]/.test(lines[0] ?? ''));
  const keep = (index: number): boolean =>
    (afterChange && index === 0) || (beforeChange && (index === title || index === blocks.length - 1));
  return blocks.flatMap(({ lines }, index) =>
    keep(index) ? marked(' ', lines.slice(0, 1)) : index === 0 || keep(index - 1) ? '     …' : [],
  );
}

/** What a change did to an export's listing, in the form of a diff. `before` is undefined for a new file. */
export function diffListings(
  before: Pick<Opened, 'text' | 'fault'> | undefined,
  after: Pick<Opened, 'text' | 'fault'>,
): string | undefined {
  const [old, current] = [(before && blocksOf(before)) ?? [], blocksOf(after)];
  if (!current) return undefined;
  const comparator = (a: Block, b: Block): boolean => a.key === b.key;
  const changes = old.length > 0 ? diffArrays(old, current, { comparator, maxEditLength: MAX_EDITS }) : undefined;
  if (changes?.every(({ added, removed }) => !added && !removed)) return undefined;

  const lines = changes
    ? changes.flatMap(({ added, removed, value }, index) => {
        const [previous, next] = [changes[index - 1], changes[index + 1]];
        if (removed) return replaced(value, next?.added ? next.value : []);
        if (added) return previous?.removed ? [] : replaced([], value);
        return surroundings(value, index > 0, next !== undefined);
      })
    : replaced(old, current);
  const shown = lines
    .slice(0, MAX_LINES)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return [...shown, ...(lines.length > MAX_LINES ? [`     … ${lines.length - MAX_LINES} more lines`] : [])].join('\n');
}
