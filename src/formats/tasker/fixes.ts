// The edits that --fix makes. Each works on the file's own characters, so that escapes stay as they were written.
import type { Edit } from '../../text/edits.js';
import { lazy } from '../../text/lazy.js';
import type { Span } from '../../text/lines.js';
import { CODE } from './catalog/index.js';
import type { Task } from './read/export.js';
import { argument, srIndex, type Step } from './read/steps.js';
import { childText, descendants, type Element } from './read/xml.js';

interface Attribute extends Span {
  /** `start` is at the white space before the name. */
  readonly name: string;
  readonly value: string;
}

function attributesOf(text: string, { start, tagEnd, name }: Element): Attribute[] {
  const from = start + name.length + 1;
  return [...text.slice(from, tagEnd).matchAll(/\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/gy)].map((match) => ({
    name: match[1] ?? '',
    value: match[2] ?? match[3] ?? '',
    start: from + match.index,
    end: from + match.index + match[0].length,
  }));
}

const attribute = (text: string, element: Element, name: string): Attribute | undefined =>
  attributesOf(text, element).find((each) => each.name === name);

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
const afterName = ({ start, name }: Element): number => start + name.length + 1;
const replaceElement = ({ start, end }: Element, text: string): Edit[] => [{ start, end, text }];

export function setSr(text: string, element: Element, value: string): Edit[] {
  const sr = attribute(text, element, 'sr');
  if (!sr) return [insert(afterName(element), ` sr="${value}"`)];
  return [{ start: sr.end - 1 - sr.value.length, end: sr.end - 1, text: value }];
}

export function moveSrFirst(text: string, element: Element): Edit[] | undefined {
  const sr = attribute(text, element, 'sr');
  return (
    sr && [
      insert(afterName(element), ` ${text.slice(sr.start, sr.end).trimStart()}`),
      { start: sr.start, end: sr.end, text: '' },
    ]
  );
}

export const addDvi = (text: string, root: Element): Edit[] => [
  insert(attribute(text, root, 'sr')?.end ?? afterName(root), ' dvi="1"'),
];

const contentOf = (text: string, { tagEnd, end }: Element): string =>
  end === tagEnd ? '' : text.slice(tagEnd, text.lastIndexOf('<', end - 1));

/** An attribute's value may hold this, and text may not. */
const asText = (value: string): string => value.replaceAll(']]>', ']]&gt;');

/** The attributes that are not part of a device's form, as they were written. */
const extraAttributes = (text: string, element: Element): string =>
  attributesOf(text, element)
    .filter(({ name }) => !['sr', 've', 'val'].includes(name))
    .map(({ start, end }) => text.slice(start, end))
    .join('');

/** Nothing is rewritten that holds a comment or a child, which would be lost, or two different values. */
export function strFromVal(text: string, element: Element): Edit[] | undefined {
  const value = attribute(text, element, 'val')?.value;
  const content = contentOf(text, element);
  if (value === undefined || (content.trim() !== '' && content !== value)) return undefined;
  const ve = attribute(text, element, 've');
  const tag = `<Str sr="${element.sr ?? ''}"${ve ? text.slice(ve.start, ve.end) : ' ve="3"'}${extraAttributes(text, element)}`;
  return replaceElement(element, value === '' ? `${tag}/>` : `${tag}>${asText(value)}</Str>`);
}

/** A device writes no `ve` on an Int. */
export function intFromValue(text: string, element: Element): Edit[] | undefined {
  const values = new Set(
    [attribute(text, element, 'val')?.value.trim(), contentOf(text, element).trim()].filter(Boolean),
  );
  const [value = ''] = values;
  if (values.size !== 1 || value.includes('<')) return undefined;
  const [tag, extra] = [`<Int sr="${element.sr ?? ''}"`, extraAttributes(text, element)];
  if (/^-?\d+$/.test(value)) return replaceElement(element, `${tag} val="${value}"${extra}/>`);
  return value.startsWith('%')
    ? replaceElement(element, `${tag}${extra}><var>${asText(value)}</var></Int>`)
    : undefined;
}

/** A name in any script, with an index or without. */
const plainName = lazy(() => new RegExp(String.raw`^\p{L}[\p{L}\p{N}_]*(?:\([^()<]*\))?$`, 'u'));

export const addPercent = (text: string, element: Element): Edit[] | undefined =>
  plainName().test(contentOf(text, element)) ? [insert(element.tagEnd, '%')] : undefined;

export const isMisnumbered = ({ element, number }: Step): boolean => element.sr !== `act${number - 1}`;

/** Whether a Goto, in the task or in one of its menus, may lead to an action's number. */
export const jumpsByNumber = ({ element: task }: Task): boolean =>
  descendants(task, ({ name }) => name === 'Action').some(
    (element) => Number(childText(element, 'code')) === CODE.goto && !(Number(argument({ element }, 0)?.val) > 0),
  );

/** Closes the gaps, unless the order is unknown, or a gap may belong to an action that is nested or misspelled. */
export function renumber(text: string, { element: task, actions }: Task): Edit[] | undefined {
  const indexes = new Set(actions.map(({ element }) => srIndex(element, 'act')));
  const numbered = descendants(task, (element) => srIndex(element, 'act') !== undefined);
  if (indexes.has(undefined) || indexes.size !== numbered.length) return undefined;
  return actions.filter(isMisnumbered).flatMap(({ element, number }) => setSr(text, element, `act${number - 1}`));
}
