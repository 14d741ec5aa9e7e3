import { contextPaths, isGuidance, mayConcernContext } from '../formats/context/context-paths.js';
import { freeformPaths, mayConcernFreeform, mayConcernPackets, packetPaths } from '../formats/handoff/paths.js';
import { mayConcernExports } from '../formats/tasker/recognise.js';
import type { Candidate } from '../model/format.js';
import type { FormatName } from '../model/intent.js';
import type { RuleInfo } from '../model/rule.js';
import type { Run } from '../model/run.js';
import { groupBy } from '../text/collections.js';
import type { Matcher } from '../text/globs.js';
import { type Checker, checkerOf } from './check-format.js';
import { configChanged, encodingRule, FAULT_RULES } from './file-rules.js';

interface Registered {
  readonly name: FormatName;
  /** Judges by paths alone, so that a commit loads only the formats that it may concern. */
  readonly mayConcern: (candidates: readonly Candidate[], run: Run) => boolean;
  /** The files that may make claims, which a change can break without touching them. */
  readonly mayHoldClaims?: (run: Run) => Matcher;
  readonly load: () => Promise<Checker>;
}

export const loadContext = (): Promise<typeof import('../formats/context/format.js')> =>
  import('../formats/context/format.js');

const loadPackets = (): Promise<typeof import('../formats/handoff/format.js')> =>
  import('../formats/handoff/format.js');

/** Each is told what those before it took. A file that someone relies on and none knows is read as a packet. */
export const FORMATS: readonly Registered[] = [
  {
    name: 'tasker',
    mayConcern: mayConcernExports,
    load: async () => checkerOf((await import('../formats/tasker/format.js')).taskerFormat),
  },
  {
    name: 'context',
    mayConcern: mayConcernContext,
    mayHoldClaims: contextPaths,
    load: async () => checkerOf((await loadContext()).contextFormat),
  },
  {
    name: 'packet',
    mayConcern: mayConcernPackets,
    mayHoldClaims: packetPaths,
    load: async () => checkerOf((await loadPackets()).packetFormat),
  },
  {
    name: 'freeform',
    mayConcern: mayConcernFreeform,
    mayHoldClaims: freeformPaths,
    load: async () => checkerOf((await import('../formats/handoff/freeform/format.js')).freeformFormat),
  },
  {
    name: 'context',
    mayConcern: mayConcernContext,
    mayHoldClaims: () => isGuidance,
    load: async () => checkerOf((await loadContext()).pointedAtFormat),
  },
  {
    name: 'packet',
    mayConcern: (candidates) => candidates.some(({ isReliedOn, isTaken }) => isReliedOn && !isTaken),
    load: async () => checkerOf((await loadPackets()).lastResortFormat),
  },
];

/** Each rule once, as the first format to list it declares it. The context format, which lowers one, comes last. */
export async function allRules(): Promise<RuleInfo[]> {
  const checkers: Checker[] = [];
  const formats = FORMATS.toSorted((a, b) => Number(a.name === 'context') - Number(b.name === 'context'));
  // One at a time, since Jest fails to link modules that two imports share.
  for (const { load } of formats) checkers.push(await load());
  const rules = [...FAULT_RULES, encodingRule, configChanged, ...checkers.flatMap((each) => each.rules)];
  return [...groupBy(rules, ({ id }) => id).values()].flatMap((same) => same.slice(0, 1));
}

export const ruleIds = async (): Promise<string[]> => (await allRules()).map(({ id }) => id);
