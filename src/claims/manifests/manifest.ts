// What a manifest, a toolchain file or a lock file says, whatever its format.

/** The programs that run the same file's scripts are one runner. */
export type Runner = 'npm' | 'deno' | 'make' | 'just' | 'task' | 'python' | 'composer' | 'cargo';

/** A library, a tool or a runtime. */
export interface Dependency {
  readonly name: string;
  /** The lowest that it allows, as digits and dots. */
  readonly version?: string;
  /** As `15.0.0-rc.1` is, of which the digits alone name no release. */
  readonly isPrerelease?: boolean;
}

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  /** Each with what it runs, where that is known. */
  readonly scripts?: ReadonlyMap<string, string>;
  /** For a name that it may run without listing it, as by a pattern rule. */
  readonly mayRun?: (name: string) => boolean;
  /** It takes in other files, whose scripts are then its own. */
  readonly hasIncludes?: boolean;
  /** The commands that the project installs. */
  readonly programs?: readonly string[];
  readonly dependencies?: readonly Dependency[];
}

/** Undefined for a file that cannot be parsed. */
export type Reader = (text: string) => Manifest | undefined | Promise<Manifest | undefined>;

/** A range such as `^18 || ^19` allows several. An upper bound names no version that is used. */
export function dependenciesOn(name: string, range: unknown): Dependency[] {
  const ranges = typeof range === 'string' || typeof range === 'number' ? String(range).split(/\|\|?/) : [];
  const versions = ranges.flatMap((each) => /^[\s^~=>v[(]*(\d+(?:\.\d+)*)/.exec(each)?.[1] ?? []);
  return versions.length === 0
    ? [{ name }]
    : versions.map((version) => ({
        name,
        version,
        isPrerelease: /\d[-.]?(?:alpha|beta|rc|canary|next|dev|pre)/i.test(ranges.join()),
      }));
}

/** The dependencies that a pattern's groups `name` and `range` find. */
export const dependenciesMatching = (text: string, pattern: RegExp, name = ''): Dependency[] =>
  [...text.matchAll(pattern)].flatMap(({ groups }) => dependenciesOn(groups?.name ?? name, groups?.range));
