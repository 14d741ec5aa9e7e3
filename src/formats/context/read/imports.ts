import type { TextFile, Tree } from '../../../model/repo.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { allBlocks, isProse } from '../../../parse/markdown-tree.js';
import { loadMarkdown } from '../../../parse/on-demand.js';
import { indexAt, type Span } from '../../../text/lines.js';
import { directoryOf, resolveWithin } from '../../../text/paths.js';

export interface Import {
  readonly written: string;
  /** Relative to the root; undefined if it leads out of the repository. */
  readonly target: string | undefined;
  readonly at: Span;
  /** All that follows the path up to the next space: punctuation, or a heading's anchor. */
  readonly suffix: string;
}

/** More than this in one file is not a list of imports. */
const MAX_IMPORTS = 200;

/** Whether an agent expands the imports of a file with this name. It also does so in the files that they lead to. */
export const canImport = (path: string): boolean =>
  /(?:^|\/)(?:(?:CLAUDE|AGENTS|GEMINI|QWEN)(?:\.\w+)?|\.claude\/rules\/.*|\.github\/copilot-instructions)\.md$/.test(
    path,
  );

/** Gemini takes all up to the next space for the path. Other agents are known to do so with a colon or a comma. */
export const breaksImport = (suffix: string, isGemini: boolean): boolean =>
  isGemini ? suffix !== '' : /^[^#]*[:,]$/.test(suffix);

/** Anything else after an @ may be a person, an npm scope or a decorator, unless the repository has such a path. */
const LOOKS_LIKE_PATH = /^\.\.?\/|\.(?:mdc?|txt)$|^[\w.-]+\.(?:json|ya?ml|toml)$/;

/** Every word that has the form of an import, in code too. */
function* candidatesIn({ path, text }: TextFile, tree: Pick<Tree, 'kindOf'>): Generator<Import> {
  const kindAt = (written: string): string | undefined => tree.kindOf(resolveWithin(directoryOf(path), written) ?? '/');
  const isPath = (written: string): boolean =>
    LOOKS_LIKE_PATH.test(written) ||
    kindAt(written) === 'file' ||
    (/^[^/].*\/.*\.\w+$/.test(written) && kindAt(written.replace(/\/.*/, '')) === 'directory');
  for (const { 0: word, index: start } of text.matchAll(/(?<!\S)@(?:\\ |\S){1,300}/g)) {
    const suffix = /#.*|[.,:;!?)*_]+$/.exec(word)?.[0] ?? '';
    const written = word.slice(1, word.length - suffix.length).replaceAll('\\ ', ' ');
    if (/^~|[*<>{}[\]$`]/.test(written) || !isPath(written)) continue;
    const at = { start, end: start + word.length };
    yield { written, target: resolveWithin(directoryOf(path), written), at, suffix };
  }
}

/** Tells whether an offset is in running text, as opposed to code or a comment. */
async function proseTest(text: string): Promise<(offset: number) => boolean> {
  const { blocks, inlinesOf } = (await loadMarkdown()).parseMarkdown(text, findFrontMatter(text)?.bodyStart);
  const prose = [...allBlocks(blocks)].filter(isProse);
  return (offset) => {
    const block = prose[indexAt(prose, offset)];
    if (!block || offset >= block.end) return false;
    const inlines = inlinesOf(block);
    const around = inlines[indexAt(inlines, offset)];
    return !((around?.kind === 'code' || around?.kind === 'html') && offset < around.end);
  };
}

/** The Markdown parser is slow to load, and is needed only if some candidate `isWanted`. */
export async function importsOf(
  file: TextFile,
  tree: Pick<Tree, 'kindOf'>,
  isWanted: (candidate: Import) => boolean = () => true,
): Promise<Import[]> {
  const candidates = [...candidatesIn(file, tree)].filter(isWanted);
  if (candidates.length === 0) return [];
  const isInProse = await proseTest(file.text);
  return candidates.filter(({ at }) => isInProse(at.start)).slice(0, MAX_IMPORTS);
}
