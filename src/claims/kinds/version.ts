// A runtime, a dependency or the project itself has the version that the line gives it.
import type { RepoView } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { oncePer } from '../../text/lazy.js';
import type { Span } from '../../text/lines.js';
import { directoryOf, isSidePath, isWithin } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { only } from '../history.js';
import { type Claim, type ClaimKind, claimRule, FALSE, leftBehind, toReread, TRUE, UNKNOWN } from '../kind.js';
import { type ManifestEdit, manifestEdits, type ManifestFile, manifestsOf } from '../manifests/present.js';
import { isImageList } from '../manifests/table.js';
import { keyOf, keysOf, spellingsOf } from '../manifests/usual-names.js';
import { governedBy, isGuide, isOnDemand } from '../subject.js';

interface NamedVersion {
  /** As the line has it, or "version" for the project's own. */
  readonly name: string;
  readonly key: string;
  readonly version: string;
  readonly digits: Span;
  /** As in "1.21+". */
  readonly isMinimum: boolean;
  /** The directory that the file speaks for. */
  readonly home: string;
}

const oldVersion = claimRule('old-version', 'Correct that version', {
  reason: 'A commit changed the version of a runtime or a dependency, and a line still gives the old one.',
  ...leftBehind('It needs Go 1.21.', 'It needs Go 1.23.', {
    shown: 'go.mod changes to go 1.23',
    before: { 'go.mod': 'go 1.21\n' },
    files: { 'go.mod': 'go 1.23\n' },
  }),
});

interface Pin {
  readonly key: string;
  readonly version: string;
  readonly path: string;
}

const OWN = 'version';

const pinsIn = oncePer(({ path, name, version, dependencies = [] }: ManifestFile): Pin[] => {
  const own = /^\d+(?:\.\d+)+/.exec(version ?? '')?.[0];
  const ownKeys = [OWN, ...(name === undefined ? [] : keysOf(name))];
  return [
    ...(own === undefined ? [] : ownKeys.map((key) => ({ key, version: own, path }))),
    ...dependencies.flatMap((each) =>
      keysOf(each.name).flatMap((key) => (each.version === undefined ? [] : { key, version: each.version, path })),
    ),
  ];
});

const presentPins = oncePer(async (view: RepoView) =>
  groupBy((await manifestsOf(view)).flatMap(pinsIn), ({ key }) => key),
);

/** Those in the directory that the file speaks for, or else all but the examples'. */
async function pinsFor({ key, home }: NamedVersion, view: RepoView): Promise<Pin[]> {
  const pins = ((await presentPins(view)).get(key) ?? []).filter(
    ({ path }) => !isSidePath(path) || isSidePath(`${home}/`),
  );
  const near = pins.filter(({ path }) => (key === OWN ? directoryOf(path) === home : isWithin(home, path)));
  return (near.length > 0 || key === OWN ? near : pins).toSorted(
    (a, b) => Number(isImageList(a.path)) - Number(isImageList(b.path)),
  );
}

/** At the precision of the shorter: "React 18" agrees with 18.3.1. */
function agree(a: string, b: string): boolean {
  const others = b.split('.');
  return a.split('.').every((part, index) => Number(part) === Number(others[index] ?? part));
}

/** For each key, the edits that took a version of it out of a manifest, newest first. */
const dropsAmong = oncePer((edits: readonly ManifestEdit[]) => {
  const drops = edits.flatMap(({ revision, before, after }) => {
    const kept = new Set(pinsIn(after).map(({ key, version }) => `${key} ${version}`));
    return pinsIn(before)
      .filter(({ key, version }) => !kept.has(`${key} ${version}`))
      .map((pin) => ({ ...pin, revision }));
  });
  return groupBy(drops, ({ key }) => key);
});

/** A name, perhaps the word "version", marks or a table's bar, and digits that count nothing. */
const NAME_AND_VERSION =
  /(?<![\w./@-])(?<name>[@.]?[a-z][\w./@-]{0,80}?)(?: (?:CSS|SDK|[Vv]ersion))?(?<joint>[\s*_`|:=@(]{0,40}(?:[v^~≥]|>= ?)?)(?<version>\d{1,3}(?:\.\d+){0,3})(?<plus>\+| or (?:later|newer|higher|above))?(?!\w|\.\d|-\d|%|-(?:bit|space|line))/dgi;

/** These date a feature, or compare versions. */
const DATES_BEFORE =
  /\b(?:since|as of|from|before|after|until|than|to|(?<!(?:runs?|built|based|written|depends) )(?:in|on)|under|below|between|vs\.?|not|pre|and earlier)[\s*_`-]+$/i;
const DATES_AFTER =
  /^[\s*_`]*(?:(?:[–—/→-]|->|to|through|and|or|vs\.?|,)\s*v?\d|(?:or|and) (?:earlier|older|lower|below)|(?:\w+ )?(?:release notes|added|introduce[sd]|removed|changed|deprecated|dropped|has|had|supports?|features?|syntax|compat\w*|only|style|tests?|files?|spaces?)\b)/i;

const MAX_WORDS = 12;

const RUNTIME = /^(?:node|bun|deno|python|go|rust|ruby|php|java|dotnet|swift|elixir)$/;

export const versionKind: ClaimKind<NamedVersion> = {
  rules: [oldVersion],
  isMadeIn: isGuide,

  async cues(change, { repo }) {
    const drops = [...dropsAmong(await manifestEdits(only(change).revisions, repo)).values()].flat();
    return drops.map(
      ({ key, version }) => new RegExp(`${spellingsOf(key)}[^\\n]{0,100}?(?<![\\d.])${version.replace(/\..*/, '')}\\b`),
    );
  },

  *extract(document): Generator<Claim<NamedVersion>> {
    const home = governedBy(document.path);
    for (const part of document.parts) {
      const text = document.text.slice(part.start, part.end);
      const found = text.startsWith('#') && text.includes('(') ? [] : [...text.matchAll(NAME_AND_VERSION)];
      for (const { 0: whole, index, groups: { name = '', joint = '', version = '', plus } = {}, indices } of found) {
        const [before, after] = [
          text.slice(Math.max(0, index - 30), index),
          text.slice(index + whole.length, index + whole.length + 30),
        ];
        const key = /^(?:current|latest|project)$/i.test(name) && /version/i.test(whole) ? OWN : keyOf(name);
        const isCompared = found.some(
          (other) =>
            other.groups?.name === name &&
            other.groups.version !== version &&
            Math.abs(other.index - index) < 200 &&
            !text.slice(Math.min(other.index, index), Math.max(other.index, index)).includes('\n'),
        );
        // "(Go 1.24)" after a feature says since when it exists.
        const isRemark = before.endsWith('(') && after.startsWith(')');
        const isBare =
          !version.includes('.') &&
          (joint === '' ||
            (name === name.toLowerCase() && !/[:@v]/.test(joint)) ||
            (/:\s/.test(joint) && /^ [a-z]/.test(after)));
        if (
          isCompared ||
          isRemark ||
          isBare ||
          /\n/.test(joint) ||
          DATES_BEFORE.test(before) ||
          DATES_AFTER.test(after)
        )
          continue;
        // A skill's or a command's own version is an example's, and "1.24+ analyzers" dates them.
        if (
          (key === OWN && (part.language !== undefined || isOnDemand(document.path))) ||
          (plus !== undefined && /^ (?!and|or|is|for|with|required|installed)[a-z]/.test(after))
        )
          continue;
        const [start = 0, end = 0] = indices?.groups?.version ?? [];
        const digits = { start: part.start + start, end: part.start + end };
        const value = {
          name: key === OWN ? OWN : name,
          key,
          version,
          digits,
          isMinimum: plus !== undefined || /[>≥]/.test(joint),
          home,
        };
        // A short line of a guide states the stack. In a sentence, the version may be there for another reason.
        const isVague =
          isOnDemand(document.path) || document.lineAt(digits.start).text.split(/\s+/, MAX_WORDS).length === MAX_WORDS;
        yield { value, at: { start: part.start + index, end: digits.end }, isVague };
      }
    }
  },

  async evaluate({ value }, view) {
    const pins = await pinsFor(value, view);
    if (pins.length === 0) return UNKNOWN;
    return pins.some(({ version }) => agree(version, value.version)) ? TRUE : FALSE;
  },

  async trace({ value }, { revisions }, repo) {
    const { name, key, version, digits, isMinimum, home } = value;
    const drops = dropsAmong(await manifestEdits(revisions, repo)).get(key) ?? [];
    const own = drops.filter(
      (each) =>
        agree(each.version, version) && !isSidePath(each.path) && (key !== OWN || directoryOf(each.path) === home),
    );
    const drop = own.find(({ path }) => !isImageList(path)) ?? own[0];
    const pins = drop ? await pinsFor(value, repo) : [];
    const pin = pins.find(({ path }) => path === drop?.path) ?? pins[0];
    if (!drop || !pin) return undefined;
    const { revision } = drop;
    const precision = version.split('.').length;
    const asWritten = (each: Pin): string => each.version.split('.').slice(0, precision).join('.');
    const now =
      revision.commit === undefined
        ? `this change sets ${asWritten(pin)} in ${mention(pin.path)}`
        : `${mention(pin.path)} has ${asWritten(pin)}; commit ${revision.commit.slice(0, 7)} changed it`;
    const message = `says ${mention(name)} ${version}, but ${now}`;
    // "Koin 4.2+" is still true of 4.3. A runtime's is what the reader must install.
    const isStillAllowed = isMinimum && !RUNTIME.test(key);
    const edit = pins.every((each) => agree(asWritten(each), asWritten(pin)))
      ? { ...digits, text: asWritten(pin) }
      : undefined;
    return {
      revision,
      what: `${key} ${version}`,
      ruling: () => (isStillAllowed ? toReread(message, 0.7) : { rule: oldVersion, message, edit }),
    };
  },

  async diagnose({ value }, { repo }) {
    const [pin] = await pinsFor(value, repo);
    return (
      pin && toReread(`says ${mention(value.name)} ${value.version}, but ${mention(pin.path)} has ${pin.version}`, 0.7)
    );
  },
};
