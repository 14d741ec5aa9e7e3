// A file has the heading that a link leads to, or the line that `core.rs:850` names.
import type { TextFile } from '../../model/repo.js';
import { findFrontMatter } from '../../parse/front-matter.js';
import { allBlocks } from '../../parse/markdown-tree.js';
import { loadMarkdown } from '../../parse/on-demand.js';
import { oncePer } from '../../text/lazy.js';
import { grouped, mention } from '../../text/phrases.js';
import { codeDiffOf } from '../code/diff.js';
import { byFile, lastToHave } from '../history.js';
import {
  type Claim,
  type ClaimKind,
  claimRule,
  FALSE,
  leftBehind,
  type Ruling,
  TRUE,
  UNKNOWN,
  whoDid,
} from '../kind.js';
import { endingIn, namedPathsIn } from '../paths/places.js';
import { percentDecoded } from '../read/paths.js';

/** A heading's anchor, or a line's number. */
interface Anchor {
  readonly path: string;
  readonly target: string | number;
}

const deadAnchor = claimRule('dead-anchor', 'Correct that link or line number', {
  reason: 'A link leads to a heading that its file does not have, or a line number is past the end of its file.',
  ...leftBehind('Follow [the steps](ops.md#roll-back).', 'Follow [the steps](ops.md#undo).', {
    shown: 'ops.md renames the heading "Roll back" to "Undo"',
    before: { 'ops.md': '## Roll back\n' },
    files: { 'ops.md': '## Undo\n' },
  }),
});

const isMarkdown = (path: string): boolean => /\.(?:md|mdc|markdown)$/i.test(path);

/** An agent finds a heading by its words, so hyphens, emoji and a repeat's number do not matter. */
const lettersOf = (anchor: string): string => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

async function anchorsIn(text: string): Promise<Set<string>> {
  const { blocks } = (await loadMarkdown()).parseMarkdown(text, findFrontMatter(text)?.bodyStart);
  const headings = [...allBlocks(blocks)]
    .filter(({ kind }) => kind === 'heading')
    .map(({ lines }) => lines.map((line) => line.text).join(' '));
  const shown = headings.map((heading) =>
    heading.replace(/\]\([^)]*\)|<\/?(?:a|img|span|sup|code|br)\b[^>]*>|\{#[^}]*\}|&\w+;/g, ''),
  );
  const named = [...text.matchAll(/\b(?:id|name)=["']([^"']+)|\{#([^}\s]+)|<h\d[^>]*>([^<]+)/g)].map(
    ([, id, custom, html]) => id ?? custom ?? html ?? '',
  );
  // A site may leave a closing badge, such as [experimental], out of the anchor.
  return new Set(
    [...shown, ...shown.map((heading) => heading.replace(/\[[^[\]]*\]\s*$/, '')), ...named].map(lettersOf),
  );
}

const anchorsOf = oncePer(({ text }: TextFile) => anchorsIn(text));

const lineCount = (text: string): number => text.split('\n').length - Number(text.endsWith('\n'));

function isAmong(anchor: string, anchors: ReadonlySet<string>): boolean {
  return anchors.has(lettersOf(anchor)) || anchors.has(lettersOf(anchor.replace(/-\d$/, '')));
}

/** Each is read and parsed. */
const MAX_VERSIONS = 100;

function ruling({ path, target }: Anchor, file: TextFile | undefined, why?: string): Ruling {
  const message =
    typeof target === 'number'
      ? `names line ${grouped(target)} of ${mention(path)}, which ${why ?? 'has'} ${grouped(lineCount(file?.text ?? ''))} lines`
      : `links to the heading ${mention(target)}, which ${why ?? 'is not in'} ${mention(path)}`;
  return { rule: deadAnchor, message };
}

/** A browser or GitHub gives every page these three. */
const OWN_ANCHOR = /^#(?!(?:top|readme|start-of-content)$)./;

export const anchorKind: ClaimKind<Anchor> = {
  rules: [deadAnchor],
  isMadeIn: ({ isHandoff, commands }) => !isHandoff && !commands,

  async cues(change) {
    const pages = change.changes.filter(({ path, status }) => status === 'modified' && isMarkdown(path));
    const shortened = ((await codeDiffOf(change)) ?? []).filter(({ removed, added }) => removed.length > added.length);
    const byName = [...pages, ...shortened].map(
      ({ path }) => new RegExp(`${/[\w.-]*$/.exec(path)?.[0] ?? ''}(?:#|:\\d)`),
    );
    // A link within a page has no file's name.
    return pages.length > 0 ? [...byName, /\]\(<?#|\]: +#/] : byName;
  },

  async extract(document) {
    const tree = await document.repo.tree();
    const claims: Claim<Anchor>[] = [];
    for (const { start, end, text, setting } of document.parts.flatMap((part) => part.segments())) {
      if (setting === 'link' && OWN_ANCHOR.test(text) && isMarkdown(document.path))
        claims.push({ value: { path: document.path, target: percentDecoded(text.slice(1)) }, at: { start, end } });
    }
    for (const named of namedPathsIn(document, tree)) {
      const [suffix, line, heading] =
        /^(?:(?::|#L)(\d+)(?![\w/]|\.\d)|#([^\s)>"'`\]]+))/.exec(
          document.text.slice(named.at.end, named.at.end + 200),
        ) ?? [];
      if (suffix === undefined) continue;
      const [tail = ''] = named.tails;
      const namesakes = tail.includes('.') ? endingIn(tail, named, tree) : [];
      const path =
        named.places.find((place) => tree.kindOf(place.path) !== undefined)?.path ??
        (namesakes.length === 1 ? namesakes[0] : undefined);
      if (
        path === undefined ||
        tree.kindOf(path) !== 'file' ||
        (line === undefined && !(isMarkdown(path) && named.setting === 'link'))
      )
        continue;
      const target = line === undefined ? percentDecoded(heading ?? '') : Number(line);
      claims.push({
        value: { path, target },
        at: { start: named.at.start, end: named.at.end + suffix.length },
        isVague: line !== undefined,
      });
    }
    return claims;
  },

  async evaluate({ value: { path, target } }, view) {
    const file = await view.read(path);
    if (!file || (file.text === '' && file.size > 0)) return UNKNOWN;
    return (typeof target === 'number' ? target <= lineCount(file.text) : isAmong(target, await anchorsOf(file)))
      ? TRUE
      : FALSE;
  },

  async trace({ value }, { revisions }, repo) {
    const { path, target } = value;
    const has = async (text: string): Promise<boolean> =>
      typeof target === 'number' ? target <= lineCount(text) : isAmong(target, await anchorsIn(text));
    const { revision } = (await lastToHave(byFile(revisions).get(path)?.slice(0, MAX_VERSIONS) ?? [], has)) ?? {};
    if (!revision) return undefined;
    const why = typeof target === 'number' ? `${whoDid(revision, 'reduce')} to` : `${whoDid(revision, 'remove')} from`;
    return { revision, what: `${path}#${target}`, ruling: async () => ruling(value, await repo.read(path), why) };
  },

  // A line number that was never true is an example's, and a page with no sections is read whole anyway.
  async diagnose({ value }, { repo }) {
    const file = typeof value.target === 'string' ? await repo.read(value.path) : undefined;
    return file && (await anchorsOf(file)).size > 1 ? ruling(value, file) : undefined;
  },
};
