// Cuts a file into the pieces in which a path or a command can stand.
import { findFrontMatter } from '../../parse/front-matter.js';
import { allBlocks, type Block, type Inline, isCode } from '../../parse/markdown-tree.js';
import { loadMarkdown } from '../../parse/on-demand.js';
import { type Line, type Span, textAt } from '../../text/lines.js';
import type { DocumentOptions } from '../subject.js';
import { withoutOldEntries } from './log.js';
import { withoutNestedTemplates } from './templates.js';
import { directoriesOf } from './trees.js';

export interface Segment extends Line {
  /** `code` is a code span, `shell` a line of a fence, and `link` a link's destination. */
  readonly setting: 'prose' | 'code' | 'shell' | 'link';
  /** Of a fence's lines, the same for all. */
  readonly block?: Span;
  /** Of a line of a directory tree, the directory that it is in. */
  readonly under?: string;
}

/** A fence with no language may hold commands, a directory tree or source code. */
const SHELL_FENCE =
  /^(?:|(?:ba|z|fi)?sh|shell(?:-?session|script)?|console|terminal|powershell|pwsh|ps1|bat|cmd|te?xt|plain(?:text)?|tree)(?![\w+#-])/i;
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

function fenceSegments(block: Block): Segment[] {
  const language = block.info.replace(/\s.*/, '');
  if (!SHELL_FENCE.test(language) || (language !== '' && !/^\w/.test(language))) return [];
  const directories = directoriesOf(block.lines);
  const lines = block.lines.map((line, index): Segment => ({
    ...line,
    setting: 'shell',
    block,
    under: directories[index],
  }));
  const isSource = ({ text, under }: Segment): boolean => under === undefined && SOURCE_CODE.test(text.slice(0, 300));
  const others = language === '' ? lines.filter((line) => !isSource(line)) : lines;
  return others.length < lines.length * (1 - SOURCE_SHARE) ? [] : others;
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

async function markdownSegments(
  text: string,
  isLog: boolean,
  isWorthReading: (part: string) => boolean,
): Promise<Segment[]> {
  const bodyStart = findFrontMatter(text)?.bodyStart ?? 0;
  const { blocks, inlinesOf } = (await loadMarkdown()).parseMarkdown(withoutNestedTemplates(text), bodyStart);
  const leaves = [...allBlocks(isLog ? withoutOldEntries(blocks) : blocks)].filter(
    (block) => block.lines.length > 0 && isWorthReading(textAt(text, block)),
  );
  return [
    ...plainSegments(text, { start: 0, end: bodyStart }),
    ...leaves.flatMap((block) =>
      isCode(block) ? fenceSegments(block) : [...inlineSegments(text, block, inlinesOf(block))],
    ),
  ];
}

/** In order. `isWorthReading` spares the parts of a file that cannot matter. */
export async function segmentsOf(
  text: string,
  { syntax, isHandoff = false, passages }: DocumentOptions,
  isWorthReading: (part: string) => boolean,
): Promise<Segment[]> {
  if (!isWorthReading(text)) return [];
  if (syntax === 'markdown') return markdownSegments(text, isHandoff && !passages, isWorthReading);
  // An escape is blanked, so that the n of \n does not join the path after it.
  const unescaped = syntax === 'data' ? text.replace(/\\[nrt"\\]/g, '  ') : text;
  const segments = [...plainSegments(unescaped, { start: 0, end: text.length })];
  return segments.filter((segment) => segment.setting === 'code' || isWorthReading(segment.text));
}
