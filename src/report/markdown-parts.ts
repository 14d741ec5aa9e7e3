// The pieces that the comment and the Markdown reports are made of.
import type { Check, ContextChange, ContextFile, FileReport, Report, Skipped } from '../model/report.js';
import { classify, isBlocking, type Severity } from '../model/severity.js';
import { grouped, plural } from '../text/phrases.js';
import { cell, code, fence, prose, withoutCommands } from './escape.js';
import {
  type FileFinding,
  type FindingGroup,
  findingsIn,
  fixHunks,
  fixSteps,
  groupFindings,
  repeatsOf,
  sectionOf,
  splitStep,
  stepsOf,
} from './findings.js';
import { checkTitle, hasAny, MARKS, meaningOf, questionsUnder, verdictDetail } from './wording.js';

export const SEVERITY_ICONS: Record<Severity, string> = { critical: '🛑', error: '❌', warning: '⚠️', notice: 'ℹ️' };

/** A reviewer who sees a tick reads no further, so only files with nothing to look at get one. */
export function verdictIcon(files: readonly FileReport[]): string {
  const classification = classify(files.flatMap(({ findings }) => findings.slice(0, 1)));
  if (classification !== 'CLEAN') return SEVERITY_ICONS[classification === 'CRITICAL' ? 'critical' : 'error'];
  if (hasAny(files, 'untrue', 'warnings')) return SEVERITY_ICONS.warning;
  return hasAny(files, 'reread') ? '🔎' : '✅';
}

/** `summary` is HTML, so it never holds text from the repository. */
export const folded = (summary: string, body: string): string =>
  body && `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** A longer list is folded. */
const UNFOLDED = 10;

export const foldIfLong = (count: number, noun: string, body: string): string =>
  count > UNFOLDED ? folded(plural(count, noun), body) : body;

export const joined = (blocks: readonly string[]): string => blocks.filter(Boolean).join('\n\n');

export const document = (blocks: readonly string[]): string => withoutCommands(`${joined(blocks)}\n`);

export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

/** The first `limit` items, and the number of the others. */
export const limited = <T>(items: readonly T[], limit: number, show: (items: readonly T[]) => string): string =>
  joined([
    limit > 0 && items.length > 0 ? show(items.slice(0, limit)) : '',
    items.length > limit ? `…and ${grouped(items.length - limit)} more.` : '',
  ]);

export const headline = (report: Report): string =>
  `handoff-gate: ${verdictIcon(report.files)} ${report.classification}${verdictDetail(report)}`;

export const meaning = (report: Report): string =>
  `${meaningOf(report).replace(/^./, (first) => first.toUpperCase())}.`;

export function checkList({ checks, answers }: FileReport): string {
  const linesOf = ({ name, status, detail }: Check): string[] => [
    `- ${MARKS[status].replace('-', '–')} **${checkTitle(name)}:** ${prose(detail)}`,
    ...questionsUnder(name, answers).map(([question, answer]) => `  - ${question}: ${code(answer)}`),
  ];
  return checks.flatMap(linesOf).join('\n');
}

/** A command has a block of its own, which GitHub gives a button to copy it. */
function stepText(step: string): string {
  const [advice, commands] = splitStep(step);
  return prose(advice) + (commands.length > 0 ? `\n${fence(commands.join('\n'), 'sh')}` : '');
}

export const listItem = (marker: string, body: string): string =>
  `${marker} ${body.replaceAll('\n', `\n${' '.repeat(marker.length + 1)}`)}`;

export const numberedSteps = (steps: readonly string[]): string =>
  steps.map((step, index) => listItem(`${index + 1}.`, stepText(step))).join('\n');

/** Makes a link of a label for a finding's place, where there is an address to link to. */
type Labeller = (label: string, at: FileFinding) => string;

export const repeatLines = (group: FindingGroup, label: Labeller = String): string[] =>
  repeatsOf(group).map(
    ({ lead, at, otherPath, message }) =>
      label(otherPath ? `${lead} of ${code(otherPath)}` : lead, at) + (message ? `: ${prose(message)}` : ''),
  );

/** The line itself, for a reader who has to judge it. The diff of the fixes shows those that have one. */
export const quotedLine = ({ category, excerpt, edits }: FileFinding): string[] =>
  category && excerpt && !edits ? [code(excerpt.text.trim())] : [];

/** A step may end with a fence, after which a line break tag would be taken for code. */
export const withSteps = (lines: readonly string[], steps: readonly string[]): string =>
  lines.join('<br>') + steps.map((step, index) => `${index > 0 ? '\n\n' : '<br>'}→ ${stepText(step)}`).join('');

/** A blocking finding has no step here, since the recovery steps list it. */
function findingItem(group: FindingGroup): string {
  const [first] = group;
  const { path, severity, line, message, rule } = first;
  const problem = `${SEVERITY_ICONS[severity]} ${code(`${path}:${line}`)} ${prose(message)} <sub>${severity} · ${rule}</sub>`;
  const steps = isBlocking(first) || sectionOf(first) === 'reread' ? [] : stepsOf(group);
  return listItem('-', withSteps([problem, ...quotedLine(first), ...repeatLines(group)], steps));
}

/** The automatic fixes as one diff, with the commands that apply them. `limit` is for the places and for the files. */
export function fixDiff({ files }: Report, limit: number): string {
  const fixable = files.filter(({ fixes }) => fixes);
  if (fixable.length === 0 || limit === 0) return '';
  const hunks = fixHunks(fixable);
  const diff = limited(hunks, limit, (shown) => fence(shown.flat().join('\n'), 'diff'));
  const steps = limited(fixable, limit, (shown) => joined(fixSteps(shown).map(stepText)));
  return fixable.length > UNFOLDED
    ? folded(plural(hunks.length, 'place'), joined([diff, steps]))
    : joined([foldIfLong(hunks.length, 'place', diff), steps]);
}

export const findingList = (report: Report): string =>
  joined([groupFindings(findingsIn(report.files), false).map(findingItem).join('\n'), fixDiff(report, Infinity)]);

export const contextTable = (files: readonly ContextFile[], limit: number): string =>
  limited(files, limit, (shown) =>
    table(
      ['File', 'Tool', 'Why it counts'],
      shown.map(({ path, tool, reason }) => [code(path), tool, reason]),
    ),
  );

export function changeItem({
  path,
  status,
  lines: { added, removed } = { added: 0, removed: 0 },
}: ContextChange): string {
  const sides = [added > 0 && `+${grouped(added)}`, removed > 0 && `−${grouped(removed)}`].filter(Boolean);
  const size = sides.length > 0 ? ` (${sides.join(' ')} ${added + removed === 1 ? 'line' : 'lines'})` : '';
  return `- ${code(path)} ${status}${size}`;
}

export const skippedList = (skipped: readonly Skipped[], limit: number): string =>
  limited(skipped, limit, (shown) => shown.map(({ path, reason }) => `- ${code(path)}: ${prose(reason)}`).join('\n'));

export function foldedDiffs({ files }: Report, limit: number): string {
  const changed = files.filter(({ diff }) => diff);
  const show = ({ path, diff = '' }: FileReport): string => `${code(path)}\n\n${fence(diff, 'diff')}`;
  const body = limit > 0 ? limited(changed, limit, (shown) => joined(shown.map(show))) : '';
  return folded(`${plural(changed.length, 'Tasker export')}, action by action`, body);
}

export const noteList = (notes: readonly string[]): string[] => notes.map((note) => `<sub>Note: ${prose(note)}</sub>`);
