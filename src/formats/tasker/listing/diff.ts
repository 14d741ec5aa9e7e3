import { diffArrays } from 'diff';
import type { Opened } from '../../../parse/open.js';
import { readExport } from '../read/export.js';
import { formatLine, listExport, type ListingLine } from './listing.js';

/** What is compared as one piece: a title, or an action with its arguments. */
interface DiffUnit {
  readonly key: string;
  readonly lines: string[];
}

const MAX_LINES = 120;
const MAX_LINE_LENGTH = 200;
/** The diff's time grows with the square of this. */
const MAX_EDITS = 1000;

function unitsOf(opened: Pick<Opened, 'text' | 'fault'>): DiffUnit[] | undefined {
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
    const toUnit = (group: ListingLine[]): DiffUnit => {
      const margin = group[0]?.text.search(/\S/);
      return { key: group.map(({ text }) => text.slice(margin)).join('\n'), lines: group.map(formatLine) };
    };
    return [{ key: title, lines: [title] }, ...groups.map(toUnit)];
  });
}

const marked = (mark: string, lines: readonly string[]): string[] => lines.map((line) => mark + line);
const linesIn = (units: readonly DiffUnit[]): string[] => units.flatMap(({ lines }) => lines);

/** Within one changed action, only the lines that differ are marked, with the action's name above them. */
function editedAction(before: DiffUnit, after: DiffUnit): string[] {
  const [old, current] = [before.lines.slice(1), after.lines.slice(1)];
  const changes = diffArrays(old, current, { maxEditLength: MAX_EDITS });
  const body = changes?.flatMap(({ added, removed, value }) =>
    added ? marked('+', value) : removed ? marked('-', value) : [],
  );
  return [...marked(' ', after.lines.slice(0, 1)), ...(body ?? [...marked('-', old), ...marked('+', current)])];
}

function replaced(removed: readonly DiffUnit[], added: readonly DiffUnit[]): string[] {
  const heading = (unit: DiffUnit | undefined): string | undefined => unit?.key.split('\n', 1)[0];
  const arePairs =
    removed.length === added.length && removed.every((unit, index) => heading(unit) === heading(added[index]));
  if (arePairs) return added.flatMap((unit, index) => editedAction(removed[index] ?? unit, unit));
  return [...marked('-', linesIn(removed)), ...marked('+', linesIn(added))];
}

/** Unchanged units shrink to the last title and the line on either side of a change. */
function surroundings(units: readonly DiffUnit[], afterChange: boolean, beforeChange: boolean): string[] {
  const title = units.findLastIndex(({ lines }) => !/^[ \d]/.test(lines[0] ?? ''));
  const keep = (index: number): boolean =>
    (afterChange && index === 0) || (beforeChange && (index === title || index === units.length - 1));
  return units.flatMap(({ lines }, index) =>
    keep(index) ? marked(' ', lines.slice(0, 1)) : index === 0 || keep(index - 1) ? '     …' : [],
  );
}

/** What a change did to an export's listing, in the form of a diff. `before` is undefined for a new file. */
export function diffListings(
  before: Pick<Opened, 'text' | 'fault'> | undefined,
  after: Pick<Opened, 'text' | 'fault'>,
): string | undefined {
  const [old, current] = [(before && unitsOf(before)) ?? [], unitsOf(after)];
  if (!current) return undefined;
  const comparator = (a: DiffUnit, b: DiffUnit): boolean => a.key === b.key;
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
