import type { Matcher } from '../text/globs.js';
import type { RuleInfo } from './rule.js';
import type { FailOn, Severity } from './severity.js';
import type { Target } from './snapshot.js';

export const CONFIG_PATH = '.handoff-gate.json';
export const DEFAULT_MAX_AGE_HOURS = 48;

type RuleSettings = Readonly<Record<string, Severity | 'off'>>;
type Globs = readonly string[];

export interface Config {
  readonly failOn: FailOn;
  readonly ignore: Globs;
  readonly rules: RuleSettings;
  readonly overrides: readonly { readonly files: Globs; readonly rules: RuleSettings }[];
  readonly handoff: {
    readonly include: Globs;
    readonly require: Globs;
    readonly maxAgeHours: number;
    readonly clock: 'now' | 'commit';
    readonly consumed?: string;
    readonly freeform: { readonly include: Globs; readonly exclude: Globs };
  };
  readonly tasker: { readonly include: Globs; readonly allowCodes: readonly number[] };
  readonly context: { readonly include: Globs; readonly exclude: Globs };
  readonly tessl: { readonly workspace?: string };
}

export const DEFAULT_CONFIG: Config = {
  failOn: 'operational',
  ignore: [],
  rules: {},
  overrides: [],
  handoff: {
    include: [],
    require: [],
    maxAgeHours: DEFAULT_MAX_AGE_HOURS,
    clock: 'now',
    freeform: { include: [], exclude: [] },
  },
  tasker: { include: [], allowCodes: [] },
  context: { include: [], exclude: [] },
  tessl: {},
};

/** The config's globs, compiled. */
export interface Selection {
  readonly matcher: (globs: Globs) => Matcher;
  /** Why a search or a change skips this file, if it does. */
  whyIgnored(target: Pick<Target, 'path' | 'within'>): string | undefined;
  readonly isIgnored: Matcher;
  severityOf(rule: RuleInfo, path: string): Severity | 'off';
}

/** All that the user has set, in the config and beside it. */
export interface Settings {
  readonly config: Config;
  /** Where the config is, or would be. */
  readonly configPath: string;
  readonly selection: Selection;
  /** Tokens from a plain list. Read only when there is a packet to check. */
  readonly consumedTokens: () => Promise<ReadonlySet<string>>;
}
