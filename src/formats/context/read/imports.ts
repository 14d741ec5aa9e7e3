import type { TextFile, Tree } from '../../../model/repo.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { allBlocks, isProse } from '../../../parse/markdown-tree.js';
import { loadMarkdown } from '../../../parse/on-demand.js';
import { indexAt, type Span, textAt } from '../../../text/lines.js';
import { directoryOf, resolveWithin } from '../../../text/paths.js';

export interface Import {
  readonly written: string;
  /** Relative to the root; undefined if it leads out of the repository. */
  readonly target: string | undefined;
  readonly at: Span;
  /** A colon or comma that agents take as part of the path. */
  readonly trailing: string | undefined;
}

/** More than this in one file is not a list of imports. */
export const MAX_IMPORTS = 200;

export const canImport = (path: string): boolean =>
  /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI|QWEN)(?:\.\w+)?\.md$|(?:^|\/)\.claude\/rules\/.*\.md$/.test(path);

/** Anything else after an @ may be a person, an npm scope or a decorator. */
const LOOKS_LIKE_PATH = /^\.\.?\/|\.(?:mdc?|txt)$|^[\w.-]+\.(?:json|ya?ml|toml)$/;

/** The words that start with @, outside code and comments. */
async function* mentionsIn(text: string): AsyncGenerator<Span> {
  if (!/(?<!\S)@\S*\./.test(text)) return;
  const { blocks, inlinesOf } = (await loadMarkdown()).parseMarkdown(text, findFrontMatter(text)?.bodyStart);
  for (const block of allBlocks(blocks)) {
    for (const line of isProse(block) ? block.lines : []) {
      for (const { 0: word, index } of line.text.matchAll(/(?<!\S)@(?:\\ |\S){1,300}/g)) {
        const start = line.start + index;
        const inlines = inlinesOf(block);
        const around = inlines[indexAt(inlines, start)];
        const isInCode = (around?.kind === 'code' || around?.kind === 'html') && start < around.end;
        if (!isInCode) yield { start, end: start + word.length };
      }
    }
  }
}

export async function importsOf({ path, text }: TextFile, tree: Tree): Promise<Import[]> {
  const directory = directoryOf(path);
  const isInDirectory = (written: string): boolean =>
    /^[^/].*\/.*\.\w+$/.test(written) &&
    tree.kindOf(resolveWithin(directory, written.replace(/\/.*/, '')) ?? '/') === 'directory';
  const imports: Import[] = [];
  for await (const at of mentionsIn(text)) {
    const word = textAt(text, at).slice(1);
    const written = word.replace(/#.*|[.,:;!?)*_]+$/, '').replaceAll('\\ ', ' ');
    if (!(LOOKS_LIKE_PATH.test(written) || isInDirectory(written)) || /^~|[*<>{}[\]$`]/.test(written)) continue;
    const trailing = /^[^#]*([:,])$/.exec(word)?.[1];
    if (imports.push({ written, target: resolveWithin(directory, written), at, trailing }) === MAX_IMPORTS) break;
  }
  return imports;
}
