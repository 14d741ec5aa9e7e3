// The project uses the library, tool or package manager that the line names.
import type { RepoView } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { memoised, oncePer } from '../../text/lazy.js';
import { directoryOf, isSidePath, isWithin } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import {
  type Breach,
  type Claim,
  type ClaimKind,
  claimRule,
  FALSE,
  leftBehind,
  toReread,
  TRUE,
  UNKNOWN,
  whoDid,
} from '../kind.js';
import { editsOfChange, type ManifestEdit, manifestEdits, manifestsOf } from '../manifests/present.js';
import { isImageList, PACKAGE_MANAGERS } from '../manifests/table.js';
import { keyOf, keysOf, spellingsOf, familiesOf } from '../manifests/usual-names.js';
import type { Command } from '../read/commands.js';
import type { Segment } from '../read/segments.js';
import { governedBy, isOnDemand, speaksOfRepository } from '../subject.js';

interface NamedDependency {
  readonly written: string;
  readonly key: string;
  /** It is spelled or placed as no ordinary word is. */
  readonly isDistinct: boolean;
  /** Its file may speak of any project's tools. */
  readonly isGeneral: boolean;
  /** The directory that its file speaks for. */
  readonly home: string;
}

const removedDependency = claimRule('removed-dependency', 'Correct or remove that line', {
  reason: 'A commit removed a library, tool or package manager, and a line still tells the reader to use it.',
  ...leftBehind('Format the code with Prettier.', 'Format the code with Biome.', {
    shown: 'package.json swaps prettier for @biomejs/biome',
    before: { 'package.json': '{ "devDependencies": { "prettier": "3" } }' },
    files: { 'package.json': '{ "devDependencies": { "@biomejs/biome": "2" } }' },
  }),
});

/** A project goes on using these when it no longer lists them. */
const LANGUAGE = /^(?:typescript|node|python|go|rust|ruby|php|java|dotnet|kotlin)$/;

/** For each usual name, the edits that took its package out of a manifest, newest first. */
const dropsAmong = oncePer((edits: readonly ManifestEdit[]) => {
  const drops = edits.flatMap(({ revision, before, after }) => {
    if (isSidePath(before.path) || isImageList(before.path)) return [];
    const kept = new Set(after.dependencies?.map(({ name }) => name));
    const lost = (before.dependencies ?? []).filter(({ name }) => !kept.has(name) && !LANGUAGE.test(name));
    const drop = { revision, path: before.path };
    // A package of the project's own is named in commands and imports. An unscoped name is often the product's too.
    const own =
      before.name?.startsWith('@') && before.name !== after.name
        ? [{ ...drop, key: keyOf(before.name), name: before.name, isOwn: true, heir: after.name }]
        : [];
    // A library may share its last name with a package manager, as a Go module does with bun.
    return [
      ...own,
      ...lost.flatMap(({ name }) =>
        keysOf(name)
          .filter((key) => key === name || !managersBeside(key))
          .map((key) => ({ ...drop, key, name, isOwn: false, heir: undefined })),
      ),
    ];
  });
  return groupBy(drops, ({ key }) => key);
});

/** In a monorepo, a package's guide does not speak of the packages beside it. */
const bearsOn = (home: string, { path }: { readonly path: string }): boolean =>
  isWithin(home, path) || isWithin(directoryOf(path), home);

const presentIn = oncePer((view: RepoView) =>
  memoised(async (home: string) => {
    const manifests = await manifestsOf(view);
    const own = manifests.filter((each) => !isSidePath(each.path));
    const namesIn = (list: typeof manifests): string[] => [
      ...new Set(list.flatMap(({ name = '', dependencies = [] }) => [name, ...dependencies.map((each) => each.name)])),
    ];
    return {
      words: new Set(namesIn(own.filter((each) => bearsOn(home, each))).flatMap(familiesOf)),
      names: new Set(namesIn(own)),
      unreadable: own.find(({ isUnreadable }) => isUnreadable),
    };
  }),
);

const managersBeside = (key: string): readonly string[] | undefined =>
  PACKAGE_MANAGERS.find((group) => group.includes(key));

/** `npm install NAME`, `npm publish` and their like may be meant for any project. */
function operatesProject({ words }: Command): boolean {
  const [verb = '', ...operands] = words.slice(1).map(({ value }) => value);
  return (
    /^(?:run|test|start|ci|sync|dev|build|lint|\w+:\w.*)$/.test(verb) ||
    (/^i(?:nstall)?$/.test(verb) && operands.every((each) => /^--(?!global)/.test(each)))
  );
}

/** No ordinary word is spelled so. */
const ONLY_A_NAME = /[a-z][A-Z]|[A-Z]{2}[a-z]|[\d@./]|-.+-/;

/** Undefined for a word that is no name here. A capital tells nothing at the start of a sentence. */
function isDistinct(
  word: string,
  { text, setting }: Segment,
  index: number,
  command: Command | undefined,
): boolean | undefined {
  const isProgram =
    command?.words
      .slice(0, 3)
      .find(({ value }) => !/^(?:npx|bunx|uvx|run|exec)$/.test(value) && (value === word || !managersBeside(value)))
      ?.value === word;
  if (managersBeside(word.toLowerCase()))
    return command ? (isProgram && operatesProject(command)) || undefined : !/^npm$/i.test(word) || undefined;
  if (ONLY_A_NAME.test(word)) return true;
  if (setting !== 'prose') return isProgram || (setting === 'code' && text === word) || undefined;
  if (!/^[A-Z]/.test(word)) return undefined;
  return /[\w,+(/*] ?$/.test(text.slice(Math.max(0, index - 2), index));
}

/** With this many mentions left in the code, the word also names a service or a protocol, or the tool comes by other means. */
const STILL_IN_USE = 5;

export const dependencyKind: ClaimKind<NamedDependency> = {
  rules: [removedDependency],
  // A page for people also tells them how to set up projects of their own.
  isMadeIn: (options) => speaksOfRepository(options) && !options.isPage,

  cues: async (change, run) =>
    [...dropsAmong(await editsOfChange(change, run)).keys()].map((key) => new RegExp(spellingsOf(key))),

  async extract(document, suspects) {
    const drops = dropsAmong(await manifestEdits(await suspects(), document.repo));
    // A fix is checked on the name that it wrote, which no revision dropped.
    const present = document.isEdited ? (await presentIn(document.repo)('')).names : undefined;
    const claims: Claim<NamedDependency>[] = [];
    for (const part of drops.size > 0 || present ? document.parts : []) {
      for (const segment of part
        .segments()
        .filter(({ setting, under }) => setting !== 'link' && setting !== 'source' && under === undefined)) {
        for (const { 0: written, index } of segment.text.matchAll(
          /(?<![\w./@-])@?[a-z][\w./-]{0,100}\w\b(?!['’]s)/gi,
        )) {
          const [key, start] = [keyOf(written), segment.start + index];
          const distinct =
            drops.has(key) || present?.has(written)
              ? isDistinct(written, segment, index, document.commandAt(part, start))
              : undefined;
          if (distinct !== undefined)
            claims.push({
              value: {
                written,
                key,
                isDistinct: distinct,
                isGeneral: isOnDemand(document.path),
                home: governedBy(document.path),
              },
              at: { start, end: start + written.length },
              isVague: true,
            });
        }
      }
    }
    return claims;
  },

  async evaluate({ value: { key, home } }, view) {
    const { words, names, unreadable } = await presentIn(view)(home);
    const managers = managersBeside(key);
    // If no other manager has come, the lock file may just have been put in .gitignore.
    if (managers)
      return names.has(key) || (key === 'bun' && words.has(key)) || !managers.some((each) => names.has(each))
        ? TRUE
        : FALSE;
    if (words.has(key) || (key.length > 5 && [...words].some((word) => word.startsWith(key)))) return TRUE;
    if (!(await view.tree()).isKnown) return UNKNOWN;
    return unreadable
      ? { is: 'unknown', why: `Dependencies were not checked, because ${mention(unreadable.path)} cannot be parsed.` }
      : FALSE;
  },

  async trace({ value: { written, key, isDistinct: distinct, isGeneral, home }, at }, { revisions }, repo) {
    const all = dropsAmong(await manifestEdits(revisions, repo)).get(key) ?? [];
    const isUsedElsewhere = all.length > 0 && (await presentIn(repo)('')).words.has(key);
    // Another package still has it, so the line is false only if its own package lost it.
    const drops = isUsedElsewhere && !managersBeside(key) ? all.filter(({ path }) => isWithin(home, path)) : all;
    const drop = drops.find(({ heir }) => heir !== undefined) ?? drops[0];
    if (!drop) return undefined;
    const { revision, name, path, heir } = drop;
    const ruling: Breach['ruling'] = async () => {
      const { names } = await presentIn(repo)('');
      const successor = managersBeside(name)?.find((each) => names.has(each));
      if (successor !== undefined) {
        const message = `names ${name}, which ${whoDid(revision, 'replace')} with ${successor}`;
        return { ...(isGeneral ? toReread(message, 0.7) : { rule: removedDependency, message }), successor };
      }
      if (heir !== undefined && names.has(heir)) {
        const message = `names ${mention(written)}, which ${whoDid(revision, 'rename')} to ${mention(heir)}`;
        return {
          rule: removedDependency,
          message,
          successor: heir,
          edit: /^[\w@./-]+$/.test(heir) ? { ...at, text: heir } : undefined,
        };
      }
      const uses = await repo.search({ word: written, enough: STILL_IN_USE });
      const fate = `${whoDid(revision, 'remove')} from ${mention(path)}`;
      // A skill may teach any library, and run it without an install.
      const isOfThisProject = !isGeneral || drops.some(({ isOwn }) => isOwn);
      if (distinct && (uses ?? 0) < STILL_IN_USE && isOfThisProject)
        return { rule: removedDependency, message: `names ${mention(written)}, which ${fate}` };
      return distinct || uses === 0 ? toReread(`names ${mention(written)}, which ${fate}`, 0.8) : undefined;
    };
    return { revision, what: name, ruling };
  },
};
