// Cuts a file into parts, and each part into the pieces in which a claim can stand.
import { findFrontMatter } from '../../parse/front-matter.js';
import { type Block, type Inline, isCode, type Markdown } from '../../parse/markdown-tree.js';
import { loadMarkdown } from '../../parse/on-demand.js';
import { lazy } from '../../text/lazy.js';
import { type Line, linesOf, type Span, textAt } from '../../text/lines.js';
import type { DocumentOptions } from '../subject.js';
import { withoutNestedTemplates } from './templates.js';
import { directoriesOf } from './trees.js';

export interface Segment extends Line {
  /** `code` is a code span, and `link` a link's destination. A line of a fence is `shell` or `source`. */
  readonly setting: 'prose' | 'code' | 'link' | 'shell' | 'source';
  /** Of a line of a directory tree, the directory that it is in. */
  readonly under?: string;
}

/** A paragraph, a heading, a table's row, a fence, or a line of a file that is not Markdown. */
export interface Part extends Span {
  /** Of a fence, which is empty if it names none. */
  readonly language?: string;
  /** Its language is a shell's. */
  readonly isShell?: boolean;
  /** The headings above it, outermost first. */
  readonly headings: readonly string[];
  /** The line that introduces its list, table or fence. */
  readonly lead: string;
  /** Of a table's row, where each cell starts, and the heading of its column. */
  readonly columns?: readonly { readonly start: number; readonly heading: string }[];
  readonly segments: () => readonly Segment[];
}

const SHELL = /^(?:(?:ba|z|fi)?sh|shell(?:-?session|script)?|console|terminal|powershell|pwsh|ps1|bat|cmd)$/;
/** Such a fence may hold commands, a directory tree, source code or a sample. */
const PLAIN = /^(?:|te?xt|plain(?:text)?|tree)$/;
const PROSE = /^(?:markdown|mdx?|diff|patch|mermaid|gitignore)$/;

const SOURCE_CODE =
  /\w\(["'`]|^\s*(?:import|from|export (?:const|default|function)|const|let|use)\s|[;{]\s*$|^\s*"[^"]+":/;

/** A long prompt or list has the odd line that looks like code. */
const SOURCE_SHARE = 0.1;

const piece = (text: string, { start, end }: Span, setting: Segment['setting']): Segment => ({
  start,
  end,
  text: text.slice(start, end),
  setting,
});

function fenceSegments({ lines }: Block, language: string): Segment[] {
  if (PROSE.test(language)) return [];
  const directories = directoriesOf(lines);
  const isSource = ({ text }: Line, index: number): boolean =>
    language === '' && directories[index] === undefined && SOURCE_CODE.test(text.slice(0, 300));
  const isAllSource =
    !(SHELL.test(language) || PLAIN.test(language)) || lines.filter(isSource).length > lines.length * SOURCE_SHARE;
  return lines.map((line, index) =>
    isAllSource || isSource(line, index)
      ? { ...line, setting: 'source' }
      : { ...line, setting: 'shell', under: directories[index] },
  );
}

/** Code spans and destinations are pieces of their own. Comments are dropped, as agents drop them. */
function* inlineSegments(text: string, block: Block, inlines: readonly Inline[]): Generator<Segment> {
  const special = inlines
    .flatMap(({ kind, inner, destination, ...whole }) => {
      if (kind === 'code') return { cut: whole, segment: piece(text, inner, 'code') };
      if (destination)
        return { cut: { start: destination.start, end: whole.end }, segment: piece(text, destination, 'link') };
      return kind === 'html' && text.startsWith('<!--', whole.start) ? { cut: whole, segment: undefined } : [];
    })
    .sort((a, b) => a.cut.start - b.cut.start);
  let [next, done] = [0, 0];
  for (const line of block.lines) {
    done = Math.max(done, line.start);
    for (let each = special[next]; each && each.cut.start < line.end; each = special[++next]) {
      if (each.cut.start > done) yield piece(text, { start: done, end: each.cut.start }, 'prose');
      if (each.segment) yield each.segment;
      done = Math.max(done, each.cut.end);
    }
    if (done < line.end) yield piece(text, { start: done, end: line.end }, 'prose');
  }
}

/** Text that is not Markdown still has code between backticks. */
function* plainSegments(text: string, within: Span): Generator<Segment> {
  let done = within.start;
  for (const { 0: mark, index } of textAt(text, within).matchAll(/`[^`\r\n]{1,500}`|[\r\n]+|$/g)) {
    const start = within.start + index;
    if (start > done) yield piece(text, { start: done, end: start }, 'prose');
    done = start + mark.length;
    if (mark.startsWith('`')) yield piece(text, { start: start + 1, end: done - 1 }, 'code');
  }
}

function plainParts(text: string): Part[] {
  return [...linesOf(text)]
    .filter((line) => line.text !== '')
    .map((line) => ({ ...line, headings: [], lead: '', segments: lazy(() => [...plainSegments(text, line)]) }));
}

const SCOPE = /^(?:globs|paths|applyTo|fileMatchPattern):.*(?:\r?\n[ -].*)*/gm;
const MAX_LEAD = 300;

const lastLineOf = (block: Block | undefined): string => block?.lines.at(-1)?.text.slice(-MAX_LEAD) ?? '';

function markdownParts(text: string, { blocks: top, inlinesOf }: Markdown): Part[] {
  const parts: Part[] = [];
  let above: Block[] = [];
  let headings: string[] = [];
  const inlinesIn = (...leaves: readonly Block[]): Part['segments'] =>
    lazy(() => leaves.flatMap((leaf) => [...inlineSegments(text, leaf, inlinesOf(leaf))]));

  function walk(blocks: readonly Block[], outerLead: string): void {
    for (const [index, block] of blocks.entries()) {
      const { kind, start, end, children } = block;
      const previous = blocks[index - 1];
      const lead = previous?.kind === 'paragraph' && kind !== 'paragraph' ? lastLineOf(previous) : outerLead;
      if (kind === 'heading') {
        above = [...above.filter(({ level }) => level < block.level), block];
        headings = above.map(lastLineOf);
      }
      if (kind === 'row') {
        const columns = children.map((cell, column) => ({
          start: cell.start,
          heading: lastLineOf(blocks[0]?.children[column]),
        }));
        parts.push({ start, end, headings, lead, columns, segments: inlinesIn(...children) });
      } else if (isCode(block)) {
        const language = block.info.replace(/[\s,:].*/, '').toLowerCase();
        parts.push({
          start,
          end,
          headings,
          lead,
          language,
          isShell: SHELL.test(language),
          segments: lazy(() => fenceSegments(block, language)),
        });
      } else if (children.length > 0) walk(children, lead);
      else parts.push({ start, end, headings, lead, segments: inlinesIn(block) });
    }
  }
  walk(top, '');
  return parts;
}

/** In order. */
export async function partsOf(text: string, { syntax, commands }: DocumentOptions): Promise<Part[]> {
  // An escape is blanked, so that the n of \n does not join the path after it.
  const unescaped = syntax === 'data' ? text.replace(/\\[nrt"\\]/g, '  ') : text;
  if (commands)
    return commands.map((span) => ({
      ...span,
      headings: [],
      lead: '',
      language: 'sh',
      isShell: true,
      segments: () => [piece(unescaped, span, 'shell')],
    }));
  if (syntax !== 'markdown') return plainParts(unescaped);
  const bodyStart = findFrontMatter(text)?.bodyStart ?? 0;
  const markdown = (await loadMarkdown()).parseMarkdown(withoutNestedTemplates(text), bodyStart);
  // The globs that scope a rule have a rule of their own.
  const frontMatter = text.slice(0, bodyStart).replace(SCOPE, (scope) => scope.replace(/./g, ' '));
  return [...plainParts(frontMatter), ...markdownParts(text, markdown)];
}
