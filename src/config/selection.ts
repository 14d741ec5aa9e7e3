import type { Config } from '../model/config.js';
import type { Rule } from '../model/rule.js';
import type { Severity } from '../model/severity.js';
import type { Target } from '../model/snapshot.js';

export type Matcher = (path: string) => boolean;
export type GlobCompiler = (globs: readonly string[]) => Matcher;

/** The config's globs, compiled. */
export interface Selection {
  readonly matcher: GlobCompiler;
  /** Why a search or a change passes over this file, if it does. */
  passedOver(target: Pick<Target, 'path' | 'within'>): string | undefined;
  isIgnored: Matcher;
  severityOf(rule: Rule, path: string): Severity | 'off';
}

const FOREIGN_DIRECTORY =
  /(?:^|\/)(node_modules|vendor|third_party|\.tessl|__tests__|fixtures|__fixtures__|testdata)\//;

/** The directory on this path that holds other people's files or test data. */
export const foreignDirectory = (path: string): string | undefined => FOREIGN_DIRECTORY.exec(path)?.[1];

const matchNothing: GlobCompiler = () => () => false;

function createSelection(config: Config, matcher: GlobCompiler): Selection {
  const isIgnored = matcher(config.ignore);
  const overrides = config.overrides.map(({ files, rules }) => ({ matches: matcher(files), rules }));
  const ignoredWithin = new Map<string, Matcher>([['', isIgnored]]);
  /** Naming a directory lifts the globs that are about it as a whole, and keeps those about a part of it. */
  const stillIgnored = (within: string): Matcher => {
    const isLifted = (glob: string): boolean => glob.startsWith(`${within}/*`) || matcher([glob])(`${within}/-`);
    const matches = ignoredWithin.get(within) ?? matcher(config.ignore.filter((glob) => !isLifted(glob)));
    ignoredWithin.set(within, matches);
    return matches;
  };
  return {
    matcher,
    isIgnored,
    passedOver({ path, within = '' }) {
      if (stillIgnored(within)(path)) return 'matches "ignore" in the config';
      const directory = foreignDirectory(path.slice(within.length));
      return directory && `in a ${directory} directory; an "include" glob in the config would check it`;
    },
    severityOf({ id, severity, cannotBeLowered }, path) {
      const set =
        overrides.findLast(({ matches, rules }) => id in rules && matches(path))?.rules[id] ?? config.rules[id];
      return set === undefined || (cannotBeLowered && (set === 'off' || set === 'notice')) ? severity : set;
    },
  };
}

/** Loads the glob library only if the config has a glob. */
export async function select(config: Config): Promise<Selection> {
  const { ignore, overrides, handoff, tasker, context } = config;
  const lists = [ignore, overrides, handoff.include, handoff.require, tasker.include, context.include, context.exclude];
  const hasGlobs = lists.some((list) => list.length > 0);
  return createSelection(config, hasGlobs ? (await import('../text/globs.js')).compileGlobs : matchNothing);
}
