// A runtime, a dependency or the project itself has the version that the line gives it.
import type { RepoView } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { oncePer } from '../../text/lazy.js';
import { linesOf, textAt } from '../../text/lines.js';
import { directoryOf, isSidePath, isWithin } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import {
  type Claim,
  type ClaimKind,
  claimRule,
  DOUBTFUL,
  FALSE,
  leftBehind,
  toReread,
  TRUE,
  UNKNOWN,
} from '../kind.js';
import {
  editsOfChange,
  type ManifestEdit,
  manifestEdits,
  type ManifestFile,
  manifestsOf,
} from '../manifests/present.js';
import { isImageList } from '../manifests/table.js';
import { keyOf, keysOf, spellingsOf } from '../manifests/usual-names.js';
import { type VersionMention, versionsIn } from '../read/versions.js';
import { governedBy, isGuide, isOnDemand } from '../subject.js';

interface NamedVersion extends VersionMention {
  readonly key: string;
  /** The directory that the file speaks for. */
  readonly home: string;
  /** It is in a skill or a command, where as many versions are a sample's as are the project's. */
  readonly isGeneral: boolean;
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
  readonly isPrerelease?: boolean;
  readonly path: string;
}

const OWN = 'version';

function pinsIn({ path, name, version, dependencies = [] }: ManifestFile): Pin[] {
  const own = /^\d+(?:\.\d+)+/.exec(version ?? '')?.[0];
  const ownKeys = [OWN, ...(name === undefined ? [] : keysOf(name))];
  return [
    ...(own === undefined ? [] : ownKeys.map((key) => ({ key, version: own, path }))),
    ...dependencies.flatMap((each) =>
      keysOf(each.name).flatMap((key) =>
        each.version === undefined ? [] : { ...each, key, version: each.version, path },
      ),
    ),
  ];
}

const presentPins = oncePer(async (view: RepoView) =>
  groupBy((await manifestsOf(view)).flatMap(pinsIn), ({ key }) => key),
);

/** Those that match a test, or else all. */
const preferring = (pins: readonly Pin[], test: (pin: Pin) => boolean): readonly Pin[] =>
  pins.some(test) ? pins.filter(test) : pins;

/** Of the pins that a line may mean, those in the directory that its file speaks for, and of its own sort. */
function meantBy({ key, home, isImage }: NamedVersion, pins: readonly Pin[]): readonly Pin[] {
  const own = pins.filter(({ path }) =>
    key === OWN ? directoryOf(path) === home : !isSidePath(path) || isSidePath(`${home}/`),
  );
  return preferring(
    preferring(own, ({ path }) => isWithin(home, path)),
    ({ path }) => isImageList(path) === isImage,
  );
}

const pinsFor = async (named: NamedVersion, view: RepoView): Promise<readonly Pin[]> =>
  meantBy(named, (await presentPins(view)).get(named.key) ?? []);

/** At the precision of the shorter: "React 18" agrees with 18.3.1. */
function agree(a: string, b: string): boolean {
  const others = b.split('.');
  return a.split('.').every((part, index) => Number(part) === Number(others[index] ?? part));
}

function isLower(a: string, b: string): boolean {
  const others = b.split('.');
  return (
    (a
      .split('.')
      .map((part, index) => Number(part) - Number(others[index] ?? part))
      .find(Boolean) ?? 0) < 0
  );
}

/** For each key, the edits that took a version of it out of a manifest, newest first. */
const dropsAmong = oncePer((edits: readonly ManifestEdit[]) => {
  const drops = edits.flatMap(({ revision, before, after }) => {
    const kept = new Set(after.dependencies?.map(({ name, version = '' }) => `${name} ${version}`));
    const dependencies = before.dependencies?.filter(({ name, version = '' }) => !kept.has(`${name} ${version}`));
    const version = before.version === after.version ? undefined : before.version;
    return pinsIn({ ...before, version, dependencies }).map((pin) => ({ ...pin, revision }));
  });
  return groupBy(drops, ({ key }) => key);
});

const versionsAbove = oncePer((headings: readonly string[]) => headings.flatMap((each) => versionsIn(each, 0)));

/** A shorter line of a guide states the stack. In a sentence, a version may be there for another reason. */
const MAX_WORDS = 12;

const RUNTIME = /^(?:node|bun|deno|python|go|rust|ruby|php|java|dotnet|swift|elixir)$/;

export const versionKind: ClaimKind<NamedVersion> = {
  rules: [oldVersion],
  isMadeIn: isGuide,

  async cues(change, run) {
    const drops = [...dropsAmong(await editsOfChange(change, run)).values()].flat();
    return drops.map(
      ({ key, version }) => new RegExp(`${spellingsOf(key)}[^\\n]{0,100}?(?<![\\d.])${version.replace(/\..*/, '')}\\b`),
    );
  },

  *extract(document): Generator<Claim<NamedVersion>> {
    const home = governedBy(document.path);
    const isGeneral = isOnDemand(document.path);
    for (const part of document.parts) {
      for (const line of linesOf(textAt(document.text, part))) {
        for (const mention of versionsIn(line.text, part.start + line.start)) {
          // A command's or a skill's own version is an example's.
          if (mention.isOwn && (part.language !== undefined || isGeneral)) continue;
          // Under "Laravel 12", "Laravel 10" is being compared with it.
          const isRival = ({ name, version }: VersionMention): boolean =>
            name === mention.name && !agree(version, mention.version);
          if (versionsAbove(part.headings).some(isRival)) continue;
          const value = {
            ...mention,
            isGeneral,
            ...(mention.isOwn ? { name: OWN, key: OWN } : { key: keyOf(mention.name) }),
            home,
          };
          yield { value, at: mention.at, isVague: isGeneral || line.text.split(/\s+/, MAX_WORDS).length === MAX_WORDS };
        }
      }
    }
  },

  async evaluate({ value }, view) {
    const pins = await pinsFor(value, view);
    if (pins.length === 0) return UNKNOWN;
    const agreeing = pins.filter(({ version }) => agree(version, value.version)).length;
    return agreeing === pins.length ? TRUE : agreeing > 0 ? DOUBTFUL : FALSE;
  },

  async trace({ value }, { revisions }, repo) {
    const { name, key, version, digits, isMinimum, isGeneral, home } = value;
    const drops = dropsAmong(await manifestEdits(revisions, repo)).get(key) ?? [];
    const pins = await pinsFor(value, repo);
    const isMeant = ({ path }: Pin): boolean =>
      !isSidePath(path) &&
      (key !== OWN || directoryOf(path) === home) &&
      pins.some((each) => isImageList(each.path) === isImageList(path));
    const drop = drops.find((each) => agree(each.version, version) && isMeant(each));
    const [pin] = preferring(
      pins.filter((each) => !agree(each.version, version)),
      ({ path }) => path === drop?.path,
    );
    if (!drop || !pin) return undefined;
    const { revision } = drop;
    const precision = version.split('.').length;
    const asWritten = (each: Pin): string => each.version.split('.').slice(0, precision).join('.');
    const isSet = pin.path === drop.path;
    const has = `${mention(pin.path)} has ${asWritten(pin)}`;
    const inHistory = revision.commit === undefined ? has : `${has}; commit ${revision.commit.slice(0, 7)} changed it`;
    const now =
      isSet && revision.commit === undefined ? `this change sets ${asWritten(pin)} in ${mention(pin.path)}` : inHistory;
    const message = `says ${mention(name)} ${version}, but ${now}`;
    const mayHold =
      isGeneral ||
      // "Koin 4.2+" is still true of 4.3, though a runtime's minimum is what the reader must install.
      (isMinimum && !RUNTIME.test(key)) ||
      // A lower minimum still allows the old version.
      isLower(pin.version, version) ||
      pins.some((each) => agree(each.version, version));
    const edit =
      isSet && !pin.isPrerelease && pins.every((each) => agree(asWritten(each), asWritten(pin)))
        ? { ...digits, text: asWritten(pin) }
        : undefined;
    return {
      revision,
      what: `${key} ${version}`,
      ruling: () => (mayHold ? toReread(message, 0.7) : { rule: oldVersion, message, edit }),
    };
  },

  async diagnose({ value }, { repo }) {
    const [pin] = await pinsFor(value, repo);
    // A far higher number is something else's, as in "HTTP 422" or a database's beside its driver.
    if (!pin || Number.parseInt(value.version) > Number.parseInt(pin.version) + 1) return undefined;
    return toReread(`says ${mention(value.name)} ${value.version}, but ${mention(pin.path)} has ${pin.version}`, 0.7);
  },
};
