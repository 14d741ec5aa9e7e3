// Devices write a small, rigid part of XML, which one pattern reads several times faster than a parser.
// It refuses nothing: on anything else it gives up, and the parser decides. A test holds the two to the same tree.
import { MAX_DEPTH } from '../core/limits.js';
import { appendChild, type Element, NO_CHILDREN, type XmlDocument } from './xml.js';

const SPACE = String.raw`[ \t\r\n]*`;
const NAME = String.raw`[A-Za-z_][\w.:-]*`;
const VALUE = String.raw`[\w.-]*`;

const ROOT = new RegExp(`<TaskerData sr="" dvi="1" tv="(${VALUE})">`, 'y');
/** An opening tag, with its text and closing tag if it has no children; or else a closing tag. */
const NEXT = new RegExp(
  `${SPACE}<(?:(${NAME})(?: sr="(${VALUE})")?(?: ve="${VALUE}")?(?: val="(${VALUE})")?(?:(/)>|>(?:([^<]*)</\\1>)?)|/${NAME}>)`,
  'y',
);
const END = new RegExp(`${SPACE}$`, 'y');

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&apos;': "'" };
const NEEDS_DECODING = /[^\t\n -%'-=?-\ud7ff]/;
const NEEDS_PARSER = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|&(?!(?:amp|lt|gt|quot|apos);)|\]\]>/u;

function decodeText(written: string): string | undefined {
  if (!NEEDS_DECODING.test(written)) return written;
  return NEEDS_PARSER.test(written) ? undefined : written.replace(/&\w+;|\r\n?/g, (found) => ENTITIES[found] ?? '\n');
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

export function readDeviceXml(text: string): XmlDocument | undefined {
  const tv = matchAt(ROOT, text, 0)?.[1];
  if (tv === undefined) return undefined;
  let at = ROOT.lastIndex;
  const root: Element = {
    name: 'TaskerData',
    sr: '',
    val: undefined,
    start: 0,
    tagEnd: at,
    end: at,
    text: '',
    children: NO_CHILDREN,
  };
  const ancestors: Element[] = [];

  for (let parent: Element | undefined = root; parent;) {
    const match = matchAt(NEXT, text, at);
    if (!match || ancestors.length + 1 >= MAX_DEPTH) return undefined;
    const start = text.indexOf('<', at);
    const { 1: name, 2: sr, 3: val, 4: slash, 5: written } = match;
    at = NEXT.lastIndex;
    if (name === undefined) {
      const isOwnTag = at - start === parent.name.length + 3 && text.startsWith(parent.name, start + 2);
      if (!isOwnTag || parent.children === NO_CHILDREN) return undefined;
      parent.end = at;
      parent = ancestors.pop();
      continue;
    }
    const content = written ? decodeText(written) : '';
    if (content === undefined) return undefined;
    const tagEnd = written === undefined ? at : at - written.length - name.length - 3;
    const element: Element = { name, sr, val, start, tagEnd, end: at, text: content, children: NO_CHILDREN };
    appendChild(parent, element);
    if (slash === undefined && written === undefined) {
      ancestors.push(parent);
      parent = element;
    }
  }
  return matchAt(END, text, at) ? { text, root, rootAttributes: { sr: '', dvi: '1', tv }, lateSr: [] } : undefined;
}
