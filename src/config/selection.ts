import type { Config, Selection } from '../model/config.js';
import type { Matcher } from '../text/globs.js';
import { foreignDirectory } from '../text/paths.js';

export function createSelection(config: Config, matcher: Selection['matcher']): Selection {
  const isIgnored = matcher(config.ignore);
  const overrides = config.overrides.map(({ files, rules }) => ({ matches: matcher(files), rules }));
  const ignoredWithin = new Map<string, Matcher>([['', isIgnored]]);
  /** `check legacy` overrides `ignore: ["legacy/**"]`, but a glob for a part of that directory still applies. */
  const stillIgnored = (within: string): Matcher => {
    const isLifted = (glob: string): boolean => glob.startsWith(`${within}/*`) || matcher([glob])(`${within}/-`);
    const matches = ignoredWithin.get(within) ?? matcher(config.ignore.filter((glob) => !isLifted(glob)));
    ignoredWithin.set(within, matches);
    return matches;
  };
  return {
    matcher,
    isIgnored,
    whyIgnored({ path, within = '' }) {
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
