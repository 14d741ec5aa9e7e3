// Finds the words that may be paths. None becomes a finding without evidence from git.
import { type Span, textAt } from '../../text/lines.js';
import type { Command } from './commands.js';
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
  /** An @ stands right before it, as in the package `@shop/api`. */
  readonly isAfterAt: boolean;
  /**
   * `rooted` starts with a slash or a variable. `exact` starts with `./`, leads a pattern or is run, so no namesake will do.
   * `anywhere` follows a glob's two stars, so any will.
   */
  readonly anchor: 'rooted' | 'exact' | 'loose' | 'anywhere';
  /** Of an entry in a directory tree, the directory that it is drawn in. */
  readonly under?: string;
  /** It is written as code imports it: as `shop.cart`, or after an alias such as `$lib/`. */
  readonly module?: 'dotted' | 'aliased';
}

const MAX_LENGTH = 400;
const WORD = /[^\s`"'|,;=\u2018-\u201f\u2013\u2014\u2026\u2190-\u21ff\u2500-\u257f\u3000-\u303f\uff00-\uff20]+/g;
const ADDRESS = /^(?:[a-z][\w+.-]*:\/\/|mailto:|data:|www\.|~\/|\$\{?HOME\b|#|git@)/i;
/** A bundler's name for the directory of sources. */
const ALIAS = /^(?:@|\$[a-z]+)\/(?=\w)/;
/** Cursor's marks, a variable that stands for a root, and the root or the present directory. */
const LEAD = /^(?:mdc:|@)?(?:\$\{?\w+\}?\/|\{\{?\w+\}\}?\/|\/|(?:\.\/)+)?/;
/** A line, an anchor, or a name inside the file. */
const PLACE_INSIDE = /(?:[:#?].*|\(\d+\))$/s;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python3?|pytest|ruby|php|perl|(?:ba|z)?sh|source|pwsh|uv|go)$/;
const DOTTED = /^[a-z_]\w*(?:\.[a-z_]\w*)+$/i;
const PATTERN = /[*<>{}$]|\.\.\./;

const count = (text: string, mark: string): number => text.split(mark).length - 1;

/** Brackets are part of a name such as `app/(shop)/[id]` only where they pair up inside it. */
function withoutPunctuation(word: string, isProse: boolean): Span {
  // Outside prose, the star of `*_test.go` is a pattern's.
  const emphasis = isProse ? /^\*+[^*/.]/ : /^\*+[^*/._-]/;
  let [start, end] = [0, word.length];
  for (;;) {
    const rest = word.slice(start, end);
    const isUnpaired = (open: string, close: string): number => count(rest, open) - count(rest, close);
    if (/^(?:\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|_[^_].*[^_]_)$/.test(rest)) [start, end] = [start + 1, end - 1];
    else if (/^(?:\*\*\.|~~)/.test(rest)) start += 2;
    else if (emphasis.test(rest) || /^(?:\*\.\w*\/|<[^>]*$|>)/.test(rest)) start += 1;
    else if ((rest.startsWith('(') && isUnpaired('(', ')') > 0) || (rest.startsWith('[') && isUnpaired('[', ']') > 0))
      start += 1;
    else if (/(?:[^./]\.+|[:!?~(\\[]|[^/*]\*+|^[^<]*>)$/.test(rest)) end -= 1;
    else if ((rest.endsWith(')') && isUnpaired('(', ')') < 0) || (rest.endsWith(']') && isUnpaired('[', ']') < 0))
      end -= 1;
    else return { start, end };
  }
}

export function percentDecoded(destination: string): string {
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
  if (/^(?:\/|[${].*)$/.test(lead)) return 'rooted';
  return lead.startsWith('./') || leadsPattern ? 'exact' : 'loose';
}

function mentionOf(word: string, offset: number, setting: Segment['setting']): PathMention | undefined {
  if (ADDRESS.test(word) || word.includes('://')) return undefined;
  const [lead = ''] = AT_ANY_DEPTH.exec(word) ?? ALIAS.exec(word) ?? LEAD.exec(word) ?? [];
  const whole = word.slice(lead.length).replace(PLACE_INSIDE, '');
  const pattern = whole.search(PATTERN);
  const named = pattern === -1 ? whole : whole.slice(0, whole.lastIndexOf('/', pattern) + 1);
  const written = named.replace(/\/+$/, '');
  // A pattern such as /shell/* is a route.
  if (!/[^./]/.test(written) || (lead === '/' && pattern !== -1)) return undefined;
  const path = setting === 'prose' || setting === 'link' ? written.replace(/\\(?=[_*[\]()])/g, '') : written;
  const start = offset + lead.length;
  return {
    path: setting === 'link' ? percentDecoded(path) : path,
    at: { start, end: start + written.length },
    setting,
    isDirectory: written !== named,
    isRelativeLink: setting === 'link' && !/^[/@]|^mdc:/.test(lead) && pattern === -1,
    anchor: ALIAS.test(word) ? 'loose' : anchorOf(lead, pattern !== -1),
    isImport: setting === 'prose' && lead.startsWith('@'),
    isAfterAt: lead === '@',
    module: ALIAS.test(word) ? 'aliased' : undefined,
  };
}

/** Scripts that are written with no spaces put a path right against the words around it. */
const CJK = /[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;

function* wordsIn({ text, start, setting }: Segment): Generator<[word: string, start: number]> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (word.length > MAX_LENGTH || !/[./]/.test(word)) continue;
    const bare = withoutPunctuation(word, setting === 'prose');
    yield [textAt(word, bare), start + index + bare.start];
    if (setting !== 'prose' || !CJK.test(word)) continue;
    for (const run of word.matchAll(/[\w./@-]*\w\/?/g)) yield [run[0], start + index + run.index];
  }
}

/** The last name of `shop.cart.load` may be a module or something in one, so there is a mention for each. */
function modulesIn(mention: PathMention, before: string): PathMention[] {
  const names = DOTTED.test(mention.path) ? mention.path.split('.') : [];
  const isImported = /(?:\s-m|\bfrom|\bimport) $/.test(before);
  if (names.length < (isImported ? 2 : 3) || (mention.setting === 'source' && !isImported)) return [];
  return [names, names.slice(0, -1)]
    .filter(({ length }) => length > 1)
    .map((parts) => parts.join('/'))
    .map((path) => ({
      ...mention,
      path,
      module: 'dotted',
      at: { start: mention.at.start, end: mention.at.start + path.length },
    }));
}

/** Whether the command runs the file, so that no namesake will do. */
function isRunBy({ at }: PathMention, command: Command | undefined): boolean {
  const [program, ...operands] = command?.words.filter(({ value }) => !/^-|^run$/.test(value)) ?? [];
  const script = INTERPRETER.test(program?.value ?? '') ? operands[0] : undefined;
  return script !== undefined && script.start <= at.start && at.start < script.end;
}

export function pathsIn(segment: Segment, commandAt: (offset: number) => Command | undefined): PathMention[] {
  const { text, start, setting, under } = segment;
  if (setting === 'link') return [mentionOf(text, start, setting) ?? []].flat();
  const words = [...wordsIn(segment)].filter(([word]) => /[./]/.test(word));
  // A whole code span may be a name with a space in it, or one such as Makefile.
  const mayBeOneName = setting === 'code' && text.length <= MAX_LENGTH && /^[\w-]+$|^\S+ .*(?:\.\w+|\/)$/.test(text);
  if (mayBeOneName) words.push([text, start]);
  return words.flatMap(([word, offset]): PathMention | PathMention[] => {
    const mention = mentionOf(word, offset, setting);
    if (!mention || setting === 'prose') return mention ?? [];
    const before = text.slice(Math.max(0, offset - start - MAX_LENGTH), offset - start);
    const modules = modulesIn(mention, before);
    // In source code, any other path is as likely the example's own.
    if (setting === 'source') return mention.module ? mention : modules;
    if (modules.length > 0 && before.endsWith(' -m ')) return modules;
    if (under !== undefined && !/[\w#]/.test(before)) return { ...mention, under };
    const isRun = mention.anchor === 'loose' && isRunBy(mention, commandAt(offset));
    return [isRun ? { ...mention, anchor: 'exact' } : mention, ...modules];
  });
}

const MAKES_ALL = /^(?:mkdir|touch|rm|rmdir|mv|tee|del|unlink|test|\[)$/;
const MAKES_LAST = /^(?:cp|ln|git clone)$/;
const OUTPUT_FLAG = /^(?:-o|-OutFile|--out(?:put)?(?:-?(?:file|dir))?)(?:=|$)/;

/** Whether the command creates, deletes or tests for the path, which then need not exist. */
export function isMadeBy({ at }: PathMention, { words, outputs }: Command): boolean {
  const holds = (word: Span): boolean => word.start <= at.start && at.start < word.end;
  const index = words.findIndex(holds);
  const [first = '', second = ''] = words.map(({ value }) => value);
  const program = first === 'git' ? [second, `git ${second}`] : [first];
  return (
    outputs.some(
      (output) => holds(output) || (output.value === '/dev/null' && /^(?:ls|cat|find|grep|head)$/.test(first)),
    ) ||
    (index > 0 &&
      program.some((name) => MAKES_ALL.test(name) || (MAKES_LAST.test(name) && index === words.length - 1))) ||
    (index > 0 &&
      (OUTPUT_FLAG.test(words[index]?.value ?? '') ||
        OUTPUT_FLAG.exec(words[index - 1]?.value ?? '')?.[0].endsWith('=') === false))
  );
}
