// The findings in a comment: one entry for each cause, with its recovery step.
import { type Cause, causesOf, inStepOrder } from '../engine/recovery.js';
import type { Finding, Report } from '../model/report.js';
import { isBlocking, worstFirst } from '../model/severity.js';
import { groupBy } from '../text/collections.js';
import { grouped, plural } from '../text/phrases.js';
import { code, prose } from './escape.js';
import { folded, joined, listItem, SEVERITY_ICONS, stepText } from './markdown-parts.js';
import { repeatsOf } from './wording.js';

/** The address of a file at the commit that was checked. */
export type Linker = (path: string, line?: number) => string;

/** The number of entries that each section shows unfolded. */
const UNFOLDED = { blocking: 5, untrue: 3, warnings: 3, notices: 0 };
export type Section = keyof typeof UNFOLDED;

export interface Entry extends Cause {
  readonly path: string;
  readonly section: Section;
  readonly isOpen: boolean;
}

const MAX_REPEATS = 7;
const MAX_RULES_COUNTED = 3;

function sectionOf(finding: Finding): Section {
  if (isBlocking(finding)) return 'blocking';
  if (finding.severity === 'notice') return 'notices';
  return finding.rule.startsWith('reference/') ? 'untrue' : 'warnings';
}

const byRule = <T extends Cause>(causes: readonly T[]): Map<string, T[]> => groupBy(causes, ({ first }) => first.rule);

export const countFindings = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { others }) => sum + 1 + others.length, 0);

/** Where not all can be unfolded, one of each rule says more than several of one. */
function toUnfold<T extends Cause>(causes: readonly T[], room: number): Set<T> {
  const examples = causes.length <= room ? causes : [...byRule(causes).values()].flatMap((same) => same.slice(0, 1));
  return new Set(examples.slice(0, room));
}

/** In the order in which to keep them: the unfolded ones, then the others, each worst first. */
export function entriesOf({ files }: Report): Entry[] {
  const causes = files
    .flatMap(({ path, findings }) =>
      causesOf(findings)
        .sort(inStepOrder)
        .map((cause) => ({ ...cause, path })),
    )
    .sort((a, b) => worstFirst(a.first, b.first));
  return [...groupBy(causes, ({ first }) => sectionOf(first))]
    .flatMap(([section, own]) => {
      const open = toUnfold(own, UNFOLDED[section]);
      return own.map((cause) => ({ ...cause, section, isOpen: open.has(cause) }));
    })
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen));
}

function item(entry: Entry, link: Linker): string {
  const { path, first, recovery } = entry;
  const linked = (label: string, line: number): string => `[${label}](${link(path, line)})`;
  const icon = first.severity === 'critical' ? `${SEVERITY_ICONS.critical} ` : '';
  const repeats = repeatsOf(entry).map(
    ({ lead, firstLine, message }) => linked(lead, firstLine) + (message ? `: ${prose(message)}` : ''),
  );
  const lines = [
    `${icon}${linked(code(`${path}:${first.line}`), first.line)} ${prose(first.message)} <sub>${first.rule}</sub>`,
    ...repeats.slice(0, MAX_REPEATS),
    ...(repeats.length > MAX_REPEATS ? [`and ${grouped(repeats.length - MAX_REPEATS)} more like these`] : []),
    `→ ${stepText(recovery)}`,
  ];
  return listItem('-', lines.join('<br>'));
}

/** Such as "40 more findings: 38 tasker/goto-target, 2 handoff/stale". */
function tally(entries: readonly Entry[], noun: string): string {
  const rules = [...byRule(entries)]
    .map(([rule, same]) => ({ rule, count: countFindings(same) }))
    .sort((a, b) => b.count - a.count)
    .map(({ rule, count }, _, all) => (all.length > 1 ? `${grouped(count)} ${rule}` : rule));
  const more = rules.length > MAX_RULES_COUNTED ? ', …' : '';
  return `${plural(countFindings(entries), noun)}: ${rules.slice(0, MAX_RULES_COUNTED).join(', ')}${more}`;
}

/** Only the first `kept` of `entries` are written out, but all are counted. */
export function findingSection(section: Section, entries: readonly Entry[], kept: number, link: Linker): string {
  const isOwn = (entry: Entry): boolean => entry.section === section;
  const written = entries.slice(0, kept).filter(isOwn);
  const open = written.filter(({ isOpen }) => isOpen);
  const rest = entries.filter(isOwn).slice(open.length);
  const list = (some: readonly Entry[]): string => some.map((entry) => item(entry, link)).join('\n');
  if (rest.length === 0) return list(open);
  const count = tally(rest, section === 'notices' ? 'notice' : open.length > 0 ? 'more finding' : 'finding');
  return joined([list(open), folded(count, list(written.slice(open.length))) || count]);
}
