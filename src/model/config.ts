import { decode } from '../parse/decode.js';
import { GateError } from './errors.js';
import { MAX_TEXT_BYTES } from './limits.js';
import type { FailOn, Severity } from './severity.js';
import { type Content, isBlob } from './snapshot.js';

export const CONFIG_PATH = '.handoff-gate.json';
export const DEFAULT_MAX_AGE_HOURS = 48;

export type RuleSettings = Readonly<Record<string, Severity | 'off'>>;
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
  handoff: { include: [], require: [], maxAgeHours: DEFAULT_MAX_AGE_HOURS, clock: 'now' },
  tasker: { include: [], allowCodes: [] },
  context: { include: [], exclude: [] },
  tessl: {},
};

/** The text of a file that the run cannot do without. */
export function requiredText(content: Content, what: string, maxBytes: number): string {
  if (!isBlob(content)) throw new GateError(`cannot read ${what}: ${content?.failure ?? 'no such file'}`);
  if (content.size > maxBytes) throw new GateError(`${what} is over the limit of ${maxBytes / 2 ** 20} MiB`);
  return decode(content.bytes).text;
}

/** A missing file gives the defaults, unless the user named it. */
export async function loadConfig(
  content: Content,
  named: string | undefined,
  ruleIds: () => Promise<string[]>,
): Promise<Config> {
  if (content === undefined && named === undefined) return DEFAULT_CONFIG;
  const name = named ?? CONFIG_PATH;
  const { parseConfig } = await import('../config/parse.js');
  return parseConfig(requiredText(content, name, MAX_TEXT_BYTES), name, ruleIds);
}
