// Finds the words that may be paths. None becomes a finding without evidence from git.
import { type Span, textAt } from '../../text/lines.js';
import type { Segment } from './segments.js';

export interface PathMention {
  /** As written, without `./`, a line number or a closing slash. */
  readonly path: string;
  readonly at: Span;
  readonly setting: Segment['setting'];
  /** It ends in a slash, or a pattern follows it. */
  readonly isDirectory: boolean;
  /** A link that is meant from the file's own directory, and not from the root. */
  readonly isRelativeLink: boolean;
  readonly isImport: boolean;
  /**
   * `rooted` starts with a slash. `exact` starts with `./`, leads a pattern or is run, so no namesake will do.
   * `anywhere` follows a glob's two stars, so any will.
   */
  readonly anchor: 'rooted' | 'exact' | 'loose' | 'anywhere';
  /** Of an entry in a directory tree, the directory that it is drawn in. */
  readonly under?: string;
}

const MAX_LENGTH = 400;
const WORD = /[^\s`"'|,;=\u2018-\u201f\u2013\u2014\u2026\u2190-\u21ff\u2500-\u257f\u3000-\u303f\uff00-\uff20]+/g;
const ADDRESS = /^(?:[a-z][\w+.-]*:\/\/|mailto:|data:|www\.|~\/|#|git@)/i;
/** Cursor's marks, a variable that stands for a root, and the root or the present directory. */
const LEAD = /^(?:mdc:|@)?(?:\$\{?\w+\}?\/|\{\{?\w+\}\}?\/|\/|(?:\.\/)+)?/;
/** A line, an anchor, or a name inside the file. */
const PLACE_INSIDE = /(?:[:#?].*|\(\d+\))$/s;
const RUNS_NEXT =
  /(?:^|[\s(])(?:node|tsx|ts-node|bun|deno|python3?|pytest|ruby|php|perl|(?:ba|z)?sh|source|pwsh|(?:bun|deno|uv|go) run)(?: +-\S+)* +$/;
const PATTERN = /[*<>{}$]|\.\.\./;

const count = (text: string, mark: string): number => text.split(mark).length - 1;

/** Brackets are part of a name such as `app/(shop)/[id]` only where they pair up inside it. */
function withoutPunctuation(word: string): Span {
  let [start, end] = [0, word.length];
  for (;;) {
    const rest = word.slice(start, end);
    const isUnpaired = (open: string, close: string): number => count(rest, open) - count(rest, close);
    if (/^(?:\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|_[^_].*[^_]_)$/.test(rest)) [start, end] = [start + 1, end - 1];
    else if (/^(?:\*\*\.|~~)/.test(rest)) start += 2;
    else if (/^(?:\*+[^*/.]|\*\.\w*\/|<[^>]*$|>)/.test(rest)) start += 1;
    else if ((rest.startsWith('(') && isUnpaired('(', ')') > 0) || (rest.startsWith('[') && isUnpaired('[', ']') > 0))
      start += 1;
    else if (/(?:[^./]\.+|[:!?~(\\[]|[^/*]\*+|^[^<]*>)$/.test(rest)) end -= 1;
    else if ((rest.endsWith(')') && isUnpaired('(', ')') < 0) || (rest.endsWith(']') && isUnpaired('[', ']') < 0))
      end -= 1;
    else return { start, end };
  }
}

function decoded(destination: string): string {
  try {
    return decodeURIComponent(destination);
  } catch {
    return destination; // A % that starts no escape is part of the name.
  }
}

/** A glob for one file, in a named directory at any depth. */
const AT_ANY_DEPTH = /^\*\*\/(?=(?:[\w.-]+\/)+[\w.-]+\.\w+$)/;

function anchorOf(lead: string, leadsPattern: boolean): PathMention['anchor'] {
  if (lead === '**/') return 'anywhere';
  if (lead === '/') return 'rooted';
  return lead.startsWith('./') || leadsPattern ? 'exact' : 'loose';
}

function mentionOf(word: string, offset: number, setting: Segment['setting']): PathMention | undefined {
  if (ADDRESS.test(word) || word.includes('://')) return undefined;
  const [lead = ''] = AT_ANY_DEPTH.exec(word) ?? LEAD.exec(word) ?? [];
  const whole = word.slice(lead.length).replace(PLACE_INSIDE, '');
  const pattern = whole.search(PATTERN);
  const named = pattern === -1 ? whole : whole.slice(0, whole.lastIndexOf('/', pattern) + 1);
  const written = named.replace(/\/+$/, '');
  // A word such as /review is a command or a route.
  if (!/[^./]/.test(written) || (lead === '/' && !/[./]/.test(named))) return undefined;
  const path = setting === 'code' || setting === 'shell' ? written : written.replace(/\\(?=[_*[\]()])/g, '');
  const start = offset + lead.length;
  return {
    path: setting === 'link' ? decoded(path) : path,
    at: { start, end: start + written.length },
    setting,
    isDirectory: written !== named,
    isRelativeLink: setting === 'link' && !/^[/@]|^mdc:/.test(lead) && pattern === -1,
    anchor: anchorOf(lead, pattern !== -1),
    isImport: setting === 'prose' && lead.startsWith('@'),
  };
}

/** Scripts that are written with no spaces put a path right against the words around it. */
const CJK = /[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;

function* wordsIn({ text, start, setting }: Segment): Generator<[word: string, start: number]> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (word.length > MAX_LENGTH || !/[./]/.test(word)) continue;
    const bare = withoutPunctuation(word);
    yield [textAt(word, bare), start + index + bare.start];
    if (setting !== 'prose' || !CJK.test(word)) continue;
    for (const run of word.matchAll(/[\w./@-]*\w\/?/g)) yield [run[0], start + index + run.index];
  }
}

export function pathsIn(segment: Segment): PathMention[] {
  const { text, start, setting, under } = segment;
  if (setting === 'link') return [mentionOf(text, start, setting) ?? []].flat();
  const words = [...wordsIn(segment)].filter(([word]) => /[./]/.test(word));
  // A whole code span may be a name with a space in it, or one such as Makefile.
  const mayBeOneName = setting === 'code' && text.length <= MAX_LENGTH && /^[\w-]+$|^\S+ .*(?:\.\w+|\/)$/.test(text);
  if (mayBeOneName) words.push([text, start]);
  return words.flatMap(([word, offset]): PathMention | [] => {
    const mention = mentionOf(word, offset, setting);
    if (!mention || setting === 'prose') return mention ?? [];
    const before = text.slice(Math.max(0, offset - start - MAX_LENGTH), offset - start);
    if (under !== undefined && !/[\w#]/.test(before)) return { ...mention, under };
    return mention.anchor === 'loose' && RUNS_NEXT.test(before) ? { ...mention, anchor: 'exact' } : mention;
  });
}
