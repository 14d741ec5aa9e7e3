// markdown-it gives inline tokens no position, so its state is made to record one.
import type { Env, MarkdownIt, Token } from 'markdown-it';
import type { Line, Span } from '../text/lines.js';
import { type Block, type Inline, isCode } from './markdown-tree.js';

const offsetOf = ({ map }: Token): number => map?.[0] ?? 0;

export function recordOffsets({ inline }: MarkdownIt): void {
  inline.State = class extends inline.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      const token = super.push(type, tag, nesting);
      // Each mark of a run such as *** is pushed from the run's start.
      const previous = this.tokens.at(-2);
      const isSameRun = type === 'text' && previous?.type === 'text' && previous.map?.[1] === this.pos;
      token.map = [isSameRun ? offsetOf(previous) + previous.content.length : this.pos, this.pos];
      return token;
    }
  };
}

/** The block's content with the marks between its lines blanked, so that an offset in it is one in the source. */
function aligned(lines: readonly Line[]): string {
  return lines
    .map(({ text, start }, index) => (index > 0 ? '\n'.padEnd(start - (lines[index - 1]?.end ?? 0)) : '') + text)
    .join('');
}

const span = (start: number, end: number): Span => ({ start, end });

function destinationAt({ helpers }: MarkdownIt, source: string, from: number): Span {
  let start = from;
  while (/\s/.test(source.charAt(start))) start += 1;
  const { ok, pos } = helpers.parseLinkDestination(source, start, source.length);
  if (!ok) return span(start, start);
  return source.charAt(start) === '<' ? span(start + 1, pos - 1) : span(start, pos);
}

function linkAt(parser: MarkdownIt, source: string, kind: 'link' | 'image', inner: Span, opener: Token): Inline {
  const start = inner.start - (kind === 'image' ? 2 : 1);
  const after = inner.end + 1;
  if (opener.meta) {
    // It names a definition, by its text or by a label of its own.
    return { kind, start, end: source.charAt(after) === '[' ? source.indexOf(']', after) + 1 || after : after, inner };
  }
  const destination = destinationAt(parser, source, after + 1);
  const [close = ''] =
    /^>?\s*(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\([^()]*\))?\s*\)/.exec(
      source.slice(destination.end, destination.end + 2000),
    ) ?? [];
  return { kind, start, end: destination.end + close.length, inner, destination };
}

function codeAt(source: string, start: number, { length }: string): Inline {
  const runs = /`+/g;
  runs.lastIndex = start + length;
  let run = runs.exec(source);
  while (run && run[0].length !== length) run = runs.exec(source);
  const close = run?.index ?? source.length;
  return { kind: 'code', start, end: close + length, inner: span(start + length, close) };
}

const PAIRED: Partial<Record<string, Inline['kind']>> = { s: 'struck', strong: 'strong', em: 'emphasis' };

function pairAt(parser: MarkdownIt, source: string, opener: Token, closer: Token): Inline {
  const [from, to] = [offsetOf(opener), offsetOf(closer)];
  if (opener.markup === 'autolink') {
    const inner = span(from + 1, source.indexOf('>', from));
    return { kind: 'link', start: from, end: inner.end + 1, inner, destination: inner };
  }
  const kind = PAIRED[opener.tag];
  if (!kind) return linkAt(parser, source, 'link', span(from, to), opener);
  // Of the two marks that open strong text, the second is the token.
  const start = kind === 'strong' ? from - 1 : from;
  return { kind, start, end: to + opener.markup.length, inner: span(start + opener.markup.length, to) };
}

function singleAt(parser: MarkdownIt, source: string, token: Token): Inline | undefined {
  const start = offsetOf(token);
  const { type, markup, content } = token;
  if (type === 'code_inline') return codeAt(source, start, markup);
  if (type === 'image') return linkAt(parser, source, 'image', span(start + 2, start + 2 + content.length), token);
  if (type === 'html_inline')
    return { kind: 'html', ...span(start, start + content.length), inner: span(start, start + content.length) };
  const isEscape = type === 'text_special' && token.info === 'escape' && content.length === 1;
  return isEscape ? { kind: 'escape', start, end: start + 2, inner: span(start + 1, start + 2) } : undefined;
}

function inlinesIn(parser: MarkdownIt, source: string, definitions: Env): Inline[] {
  const tokens: Token[] = [];
  parser.inline.parse(source, parser, definitions, tokens);
  const openers: Token[] = [];
  const found: Inline[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) openers.push(token);
    const opener = token.nesting === -1 ? openers.pop() : undefined;
    const inline = opener ? pairAt(parser, source, opener, token) : singleAt(parser, source, token);
    if (inline) found.push(inline);
  }
  return found.sort((a, b) => a.start - b.start);
}

function definitionIn(parser: MarkdownIt, source: string): Inline {
  const inner = span(source.indexOf('[') + 1, source.indexOf(']:'));
  const destination = destinationAt(parser, source, inner.end + 2);
  return { kind: 'link', start: inner.start - 1, end: source.length, inner, destination };
}

export function readInlines(parser: MarkdownIt, block: Block, definitions: Env): Inline[] {
  if (isCode(block)) return [];
  const source = aligned(block.lines);
  const found = block.kind === 'definition' ? [definitionIn(parser, source)] : inlinesIn(parser, source, definitions);
  const base = block.lines[0]?.start ?? 0;
  const placed = ({ start, end }: Span): Span => span(base + start, base + end);
  return found.map(({ kind, inner, destination, ...whole }) => ({
    kind,
    ...placed(whole),
    inner: placed(inner),
    destination: destination && placed(destination),
  }));
}
