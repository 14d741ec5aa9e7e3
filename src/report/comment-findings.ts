// The findings in a comment: one entry for each cause, with its recovery step.
import { type Cause, inStepOrder } from '../engine/recovery.js';
import type { Report } from '../model/report.js';
import { isBlocking, worstFirst } from '../model/severity.js';
import { groupBy } from '../text/collections.js';
import { grouped, plural } from '../text/phrases.js';
import { code, prose } from './escape.js';
import {
  type FileFinding,
  type FindingGroup,
  findingsIn,
  groupFindings,
  type FindingSection,
  sectionOf,
  stepsOf,
} from './findings.js';
import { folded, joined, listItem, quotedLine, repeatLines, SEVERITY_ICONS, withSteps } from './markdown-parts.js';

/** The address of a file at the commit that was checked. */
export type Linker = (path: string, line?: number) => string;

/** The number of entries that each section shows unfolded. */
const UNFOLDED: Record<FindingSection, number> = { blocking: 5, untrue: 5, warnings: 3, reread: 5, notices: 0 };

export interface CommentEntry {
  readonly group: FindingGroup;
  readonly section: FindingSection;
  readonly isOpen: boolean;
}

const MAX_REPEATS = 7;
const MAX_RULES_COUNTED = 3;

export const countFindings = (entries: readonly CommentEntry[]): number =>
  entries.reduce((sum, { group }) => sum + group.length, 0);

/** If only some can be unfolded, one finding of each rule is preferred to several of one rule. */
function toUnfold(groups: readonly FindingGroup[], room: number): Set<FindingGroup> {
  const byRule = groupBy(groups, ([{ rule }]) => rule);
  const examples = groups.length <= room ? groups : [...byRule.values()].flatMap((same) => same.slice(0, 1));
  return new Set(examples.slice(0, room));
}

const alone = (first: FileFinding): Cause => ({ first, others: [], recovery: first.recovery });

/** In the order in which to keep them: the unfolded ones, then the others, each worst first. */
export function entriesOf({ files }: Report): CommentEntry[] {
  const byFile = groupBy(groupFindings(findingsIn(files), true), ([{ path }]) => path);
  const groups = [...byFile.values()]
    .flatMap((own) => own.sort(([a], [b]) => worstFirst(a, b) || (isBlocking(a) ? inStepOrder(alone(a), alone(b)) : 0)))
    .sort(([a], [b]) => worstFirst(a, b));
  return [...groupBy(groups, ([first]) => sectionOf(first))]
    .flatMap(([section, own]) => {
      const open = toUnfold(own, UNFOLDED[section]);
      return own.map((group) => ({ group, section, isOpen: open.has(group) }));
    })
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen));
}

function item({ group, section }: CommentEntry, link: Linker): string {
  const [first] = group;
  const linked = (label: string, { path, line }: FileFinding): string => `[${label}](${link(path, line)})`;
  const icon = first.severity === 'critical' ? `${SEVERITY_ICONS.critical} ` : '';
  const repeats = repeatLines(group, linked);
  const lines = [
    `${icon}${linked(code(`${first.path}:${first.line}`), first)} ${prose(first.message)} <sub>${first.rule}</sub>`,
    ...quotedLine(first),
    ...repeats.slice(0, MAX_REPEATS),
    ...(repeats.length > MAX_REPEATS ? [`and ${grouped(repeats.length - MAX_REPEATS)} more like these`] : []),
  ];
  return listItem('-', withSteps(lines, section === 'reread' ? [] : stepsOf(group).slice(0, MAX_REPEATS)));
}

/** Such as "40 more findings: 38 tasker/goto-target, 2 handoff/stale". */
function tally(entries: readonly CommentEntry[], noun: string): string {
  const rules = [...groupBy(entries, ({ group: [{ rule }] }) => rule)]
    .map(([rule, same]) => ({ rule, count: countFindings(same) }))
    .sort((a, b) => b.count - a.count)
    .map(({ rule, count }, _, all) => (all.length > 1 ? `${grouped(count)} ${rule}` : rule));
  const more = rules.length > MAX_RULES_COUNTED ? ', …' : '';
  return `${plural(countFindings(entries), noun)}: ${rules.slice(0, MAX_RULES_COUNTED).join(', ')}${more}`;
}

/** Only the first `kept` of `entries` are written out, but all are counted. */
export function findingSection(
  section: FindingSection,
  entries: readonly CommentEntry[],
  kept: number,
  link: Linker,
): string {
  const isOwn = (entry: CommentEntry): boolean => entry.section === section;
  const written = entries.slice(0, kept).filter(isOwn);
  const open = written.filter(({ isOpen }) => isOpen);
  const rest = entries.filter(isOwn).slice(open.length);
  const list = (some: readonly CommentEntry[]): string => some.map((entry) => item(entry, link)).join('\n');
  if (rest.length === 0) return list(open);
  const count = tally(rest, section === 'notices' ? 'notice' : open.length > 0 ? 'more finding' : 'finding');
  return joined([list(open), folded(count, list(written.slice(open.length))) || count]);
}
