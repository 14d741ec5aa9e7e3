import type { Check, ContextChange, ContextFile, FileReport, Finding, Report, Skipped } from '../model/report.js';
import { type Classification, isBlocking, type Severity } from '../model/severity.js';
import { grouped, plural } from '../text/phrases.js';
import { cell, code, fence, prose, withoutCommands } from './escape.js';
import { checkTitle, counts, MARKS, meaningOf, questionsUnder, splitStep } from './wording.js';

export const VERDICT_ICONS: Record<Classification, string> = { CLEAN: '✅', OPERATIONAL: '❌', CRITICAL: '🛑' };
export const SEVERITY_ICONS: Record<Severity, string> = { critical: '🛑', error: '❌', warning: '⚠️', notice: 'ℹ️' };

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
  `handoff-gate: ${VERDICT_ICONS[report.classification]} ${report.classification} (${counts(report)})`;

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
export function stepText(step: string): string {
  const [advice, command] = splitStep(step);
  return prose(advice) + (command ? `\n${fence(command, 'sh')}` : '');
}

export const listItem = (marker: string, body: string): string =>
  `${marker} ${body.replaceAll('\n', `\n${' '.repeat(marker.length + 1)}`)}`;

export const numberedSteps = (steps: readonly string[]): string =>
  steps.map((step, index) => listItem(`${index + 1}.`, stepText(step))).join('\n');

/** What blocks has its step under the recovery steps. */
function findingItem(path: string, finding: Finding): string {
  const { severity, line, message, rule, recovery } = finding;
  const problem = `${SEVERITY_ICONS[severity]} ${code(`${path}:${line}`)} ${prose(message)} <sub>${severity} · ${rule}</sub>`;
  return listItem('-', isBlocking(finding) ? problem : `${problem}<br>${stepText(recovery)}`);
}

export const findingList = ({ files }: Report): string =>
  files.flatMap(({ path, findings }) => findings.map((finding) => findingItem(path, finding))).join('\n');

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
