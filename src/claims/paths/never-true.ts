// What to say of a missing path that no revision removed. Most such words are no mistake, so each case needs evidence.
import { packetExample } from '../../model/examples.js';
import type { Tree } from '../../model/repo.js';
import type { Example, RuleInfo } from '../../model/rule.js';
import { isBlob } from '../../model/snapshot.js';
import { oncePer } from '../../text/lazy.js';
import { directoryOf, hasExtension, relativeTo } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import type { Document } from '../document.js';
import { claimRule, miswritten, type Ruling, toReread } from '../kind.js';
import { isGuide, isOnDemand, isWorkInProgress } from '../subject.js';
import { type NamedPath, namedPathsIn, type Resolved } from './places.js';
import { twinOf } from './twins.js';

const RUNBOOK = { 'docs/runbook.md': '# Runbook\n' };

const unknownPath = claimRule('unknown-path', 'Correct that path', {
  reason: 'The path does not exist, and one real path is plainly what was meant.',
  ...miswritten('Tools are in `src/tools/`.', 'Tools are in `src/shop/tools/`.', {
    'src/shop/tools/search.ts': '',
  }),
});

const deadLink = claimRule('dead-link', 'Correct or remove that link', {
  reason: 'A Markdown link leads to a file that is not there.',
  ...miswritten('Read [the setup](docs/setup.md).', 'Read [the runbook](docs/runbook.md).', RUNBOOK),
});

const wrongCase = claimRule('wrong-case', 'Write the path as git has it', {
  reason: 'A path in the wrong letter case works on macOS and Windows, and fails on Linux.',
  ...miswritten('Read `docs/Runbook.md`.', 'Read `docs/runbook.md`.', RUNBOOK),
});

const wroteExport = (): Example => packetExample({ completed: ['Wrote src/export.ts'] });
const EXPORT = { 'src/export.ts': 'export {};\n' };

const notCommitted: RuleInfo = {
  ...claimRule('not-committed', '', {
    reason: 'A handoff names a file that is only on this disk, so whoever takes over will not have it.',
    bad: () => ({
      ...wroteExport(),
      shown: 'a handoff says "Wrote src/export.ts", which is not staged',
      unstaged: EXPORT,
    }),
    good: () => ({ shown: 'the same commit, with src/export.ts', files: { ...wroteExport().files, ...EXPORT } }),
  }),
  recovery: 'Add the missing file to the commit, or take its name out of {file}.',
};

export const NEVER_TRUE_RULES = [unknownPath, deadLink, wrongCase, notCommitted];

function inOtherCase(
  { path, places, setting, isDirectory, document, command }: NamedPath,
  tree: Tree,
): string | undefined {
  // It may be the last word of a name with spaces.
  if (command && setting === 'code' && isDirectory && !path.includes('/')) return undefined;
  // Next.js, CI/CD and `Config` are words, even beside next.js, ci/cd and config.
  const hasSlash = isDirectory || path.includes('/');
  const isPath =
    setting === 'link' ||
    (setting === 'prose' ? path.includes('/') && hasExtension(path) : hasSlash || hasExtension(path));
  // A bare name such as WARP.md may be a convention's, beside the page warp.md that describes it.
  const meant =
    hasSlash || setting === 'link'
      ? places
      : places.filter(({ base }) => base === '' && !isOnDemand(document.path) && !document.options.isPage);
  const wanted = new Set(meant.map((place) => place.path.toLowerCase()));
  return isPath ? tree.namesakesOf(path).find((each) => wanted.has(each.toLowerCase())) : undefined;
}

/** On disk, and neither in the commit nor ignored. */
async function uncommittedFile({ places, document }: NamedPath): Promise<string | undefined> {
  const { clone, deleted } = document.repo;
  if (!document.options.isHandoff || document.subject.run.intent.subject !== 'commit' || !clone) return undefined;
  const { path } =
    places.find((place) => !place.path.startsWith('.git/') && isBlob(clone.readFile(place.path, 0))) ?? {};
  return path === undefined || deleted.includes(path) || (await clone.isIgnored(path)) ? undefined : path;
}

const PLACEHOLDER =
  / |(?:^|[/_.-])(?:foo|bar|baz|my|your|example|sample|some|other|new|xxx?|name|path|file(?:name)?|module|feature|NNN|YYYY)(?=$|[/_.A-Z\d-])|\[|(?:^|\/)(?:My|Your|Foo|Some|New|Example)[A-Z.]/;

const isDirectoryAt = (path: string, tree: Tree): boolean => tree.kindOf(path) === 'directory';

function deadLinkOf(
  { path, places, isRelativeLink, isDirectory, document }: NamedPath,
  tree: Tree,
): Ruling | undefined {
  const isFileLink =
    isRelativeLink && !isDirectory && /[^/.]\.(?!(?:com|org|net|io|dev|ext)$)[a-z]\w{0,5}$/i.test(path);
  const place = isFileLink ? places.find((each) => isDirectoryAt(directoryOf(each.path), tree)) : undefined;
  if (!place) return undefined;
  const twin = twinOf(place.path, tree);
  const hint = twin === undefined ? '' : `; there is ${mention(relativeTo(directoryOf(document.path), twin))}`;
  return { rule: deadLink, message: `links to ${mention(path)}, which does not exist${hint}` };
}

/** Where it would be, if it starts in a real directory. */
function startOf({ path, places, under, anchor }: NamedPath, tree: Tree): Resolved | undefined {
  const [top = '', next] = path.split('/');
  if (top === '..') return undefined;
  if (next !== undefined) return places.find(({ base }) => isDirectoryAt(base === '' ? top : `${base}/${top}`, tree));
  return under !== undefined || anchor === 'exact' || anchor === 'rooted'
    ? places.find(({ base }) => isDirectoryAt(base, tree))
    : undefined;
}

/** It is what its item, row or line of a tree is about. */
function leadsItem({ document, at }: NamedPath): boolean {
  const line = document.lineAt(at.start);
  return (
    at.start - line.start < 100 &&
    /^\s*(?:[-*+|\u2500-\u257f]|\d+\.)[\s\u2500-\u257f`*[./-]*$/.test(line.text.slice(0, at.start - line.start))
  );
}

/** A section in which this many entries are real, and this share, is a map of the repository. */
const MAP = { entries: 3, share: 0.6 };

const isMap = oncePer((tree: Tree) =>
  oncePer((section: Document) => {
    const entries = [...namedPathsIn(section, tree)].filter((each) => each.isFirm && leadsItem(each));
    const real = entries.filter(({ places }) => places.some(({ path }) => tree.kindOf(path) !== undefined)).length;
    return real >= MAP.entries && real >= entries.length * MAP.share;
  }),
);

const isInMap = (named: NamedPath, tree: Tree): boolean =>
  leadsItem(named) && isMap(tree)(named.document.sectionOf(named.part.headings));

function unknownPathOf(named: NamedPath, tree: Tree): Ruling | undefined {
  const { path, anchor, isDirectory, document, command, at } = named;
  const shown = (each: string): string =>
    mention(isDirectoryAt(each, tree) || (isDirectory && !tree.kindOf(each)) ? `${each}/` : each);
  const place = startOf(named, tree);
  if (document.options.commands) {
    const isRun =
      hasExtension(path) && command?.words.slice(0, 2).some(({ start, end }) => start <= at.start && at.start < end);
    return place && isRun
      ? { rule: unknownPath, message: `runs ${shown(place.path)}, which does not exist` }
      : undefined;
  }
  if (!place || !isGuide(document.options) || PLACEHOLDER.test(path)) return undefined;
  if (!hasExtension(path) && !isDirectory) return undefined;
  // `@shop/ui/` is a package or an alias, and in a drawn tree the @ is part of a name.
  if (named.isAfterAt && (isDirectory || named.under !== undefined)) return undefined;
  const message = `names ${shown(place.path)}, which does not exist`;
  // It may start anywhere on the reader's machine.
  if (anchor === 'rooted') return hasExtension(path) && !path.includes('/') ? toReread(message, 0.4) : undefined;
  const twin = named.isFirm ? twinOf(place.path, tree) : undefined;
  if (twin !== undefined && (!isDirectory || isDirectoryAt(twin, tree)))
    return { rule: unknownPath, message: `${message}; there is ${shown(twin)}` };
  if (isOnDemand(document.path) && isWorkInProgress(place.path)) return undefined;
  return isInMap(named, tree)
    ? { rule: unknownPath, message: `${message}, among paths that do` }
    : toReread(message, 0.6);
}

export async function diagnosePath(named: NamedPath): Promise<Ruling | undefined> {
  const { repo } = named.document;
  const tree = await repo.tree();
  const actual = inOtherCase(named, tree);
  if (actual !== undefined)
    return named.document.isNamedNear(named.at, actual)
      ? undefined
      : { rule: wrongCase, message: `names ${mention(named.path)}, but the path is ${mention(actual)}` };
  const uncommitted = await uncommittedFile(named);
  const ruling: Ruling | undefined =
    uncommitted === undefined
      ? (deadLinkOf(named, tree) ?? unknownPathOf(named, tree))
      : {
          rule: notCommitted,
          message: `names ${mention(uncommitted)}, which is on disk but not in this commit`,
          recovery: 'Whoever reads {file} needs that file. Check it',
          stage: [uncommitted],
        };
  if (!ruling) return undefined;
  const ignored = await Promise.all(
    named.places.map(({ path }) => repo.isIgnored(named.isDirectory ? `${path}/` : path)),
  );
  return ignored.includes(true) ? undefined : ruling;
}
