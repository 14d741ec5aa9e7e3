import { SaxesParser } from 'saxes';
import { MAX_DEPTH, MAX_ELEMENTS, MAX_PARTS } from '../../../model/limits.js';
import type { Fault } from '../../../model/rule.js';
import { codeFenceAround, mergeConflictIn, syntaxFault, tooDeep, tooLarge } from '../../../parse/faults.js';
import { brief, grouped, quote } from '../../../text/phrases.js';
import { appendChild, type Element, NO_CHILDREN, type XmlDocument } from './xml.js';

const PARTS = new Set(['Action', 'Event', 'Profile', 'Project', 'Scene', 'State', 'Task']);

const SURROGATE_PAIR = /&#(5[56]\d{3}|x[dD][89abAB]\w\w);&#(5[67]\d{3}|x[dD][c-fC-F]\w\w);/g;

/** Android writes an emoji as two references, which XML forbids. One of the same length keeps every position. */
function joinSurrogates(text: string): string {
  return text.replace(SURROGATE_PAIR, (pair, high: string, low: string) => {
    const codePoint = String.fromCharCode(Number(`0${high}`), Number(`0${low}`)).codePointAt(0) ?? 0;
    return codePoint > 0xffff ? `&#${String(codePoint).padStart(pair.length - 3, '0')};` : pair;
  });
}

class StopParsing extends Error {
  constructor(readonly problem: Fault) {
    super();
  }
}

const tooMany = (what: string, limit: number): StopParsing =>
  new StopParsing(tooLarge(`the file has more ${what} than the limit of ${grouped(limit)}`));

/** The parser reads on from a bare ampersand to the next semicolon, so its own position is far too late. */
function explain(text: string, complaint: string, from: number, position: number, open: Element | undefined): Fault {
  const unread = text.slice(from, position);
  const ampersand = unread.search(/&(?!#\d{1,16};|#x[\da-fA-F]{1,16};|(?:amp|lt|gt|quot|apos);)/);
  if (
    ampersand !== -1 &&
    /entity|unclosed|unexpected end/.test(complaint) &&
    !/<!(?:--|\[CDATA)/.test(unread.slice(0, ampersand))
  ) {
    const [entity] = /^&[\w.-]{1,40};/.exec(unread.slice(ampersand)) ?? [];
    const fault = entity
      ? `the entity ${quote(entity)} is not built in, and entities are never expanded`
      : 'a bare & must be written &amp;';
    return syntaxFault(`not well-formed XML: ${fault}`, from + ampersand);
  }
  let fault = brief(complaint.replace(/\.$/, ''), 120);
  if (complaint.startsWith('unexpected close tag') && open)
    fault = `this closing tag does not match <${brief(open.name, 60)}>`;
  if (complaint.startsWith('unclosed tag') && open) fault = `the file ends before <${brief(open.name, 60)}> is closed`;
  const lastText = text.slice(0, position).trimEnd().length - 1;
  // Stray text is only reported when it ends, and is best shown where it starts.
  const at = complaint.includes('outside of root') ? from + Math.max(0, unread.search(/\S/)) : lastText;
  return syntaxFault(`not well-formed XML: ${fault}`, Math.max(0, at));
}

/** Namespaces are off, because bundle keys such as `<MODE:String>` have a colon. */
export function parseXml(text: string): XmlDocument | { readonly problem: Fault } {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const open: Element[] = [];
  const srNotFirst: Element[] = [];
  let top: Pick<XmlDocument, 'root' | 'rootAttributes'> | undefined;
  let current: Element | undefined;
  let lastClosed: Element | undefined;
  let parsedUpTo = 0;
  let elements = 0;
  let parts = 0;
  let declaredEncoding: string | undefined;

  parser.on('xmldecl', ({ encoding }) => (declaredEncoding = encoding));
  parser.on('opentag', ({ name, attributes }) => {
    if (++elements > MAX_ELEMENTS) throw tooMany('elements', MAX_ELEMENTS);
    if (PARTS.has(name) && ++parts > MAX_PARTS) throw tooMany('actions, tasks and profiles', MAX_PARTS);
    const tagEnd = (parsedUpTo = parser.position);
    const start = text.lastIndexOf('<', tagEnd - 1);
    const { sr, val } = attributes;
    const element: Element = { name, sr, val, start, tagEnd, end: tagEnd, text: '', children: NO_CHILDREN };
    if (sr !== undefined && !text.startsWith(' sr=', start + name.length + 1) && Object.keys(attributes)[0] !== 'sr') {
      srNotFirst.push(element);
    }
    if (!current) top = { root: element, rootAttributes: attributes };
    else {
      if (current.children === NO_CHILDREN) current.text = current.text.trim();
      appendChild(current, element);
    }
    if (open.push((current = element)) > MAX_DEPTH) throw new StopParsing(tooDeep(start));
  });
  parser.on('closetag', () => {
    lastClosed = open.pop();
    if (lastClosed) lastClosed.end = parsedUpTo = parser.position;
    current = open[open.length - 1];
  });
  const addText = (more: string): void => {
    // The white space between children is not worth keeping.
    if (current?.children === NO_CHILDREN) current.text += more;
  };
  parser.on('text', addText);
  parser.on('cdata', (more) => {
    addText(more);
    parsedUpTo = parser.position;
  });
  parser.on('error', ({ message }) => {
    const unclosed = message.startsWith('unexpected close tag') ? lastClosed : current;
    throw new StopParsing(
      mergeConflictIn(text) ??
        codeFenceAround(text) ??
        explain(text, message, parsedUpTo, Math.min(parser.position, text.length), unclosed),
    );
  });

  try {
    parser.write(joinSurrogates(text)).close();
  } catch (error) {
    if (error instanceof StopParsing) return { problem: error.problem };
    throw error;
  }
  return top
    ? { text, declaredEncoding, ...top, srNotFirst }
    : { problem: { ruleId: 'file/empty', message: 'the file has no element' } };
}
