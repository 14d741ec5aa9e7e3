import type { ContextFile, Report } from '../model/report.js';
import { groupBy } from '../text/collections.js';
import { compareText, grouped, plural } from '../text/phrases.js';
import { oneLine } from './escape.js';
import { tesslSteps } from './tessl-steps.js';
import { findingLines, noteLines, numbered, type Paint, paragraphs } from './text.js';
import { meaningOf } from './wording.js';

const MAX_PATH_COLUMN = 50;

const formatSize = (bytes = 0): string => (bytes < 1000 ? `${bytes} B` : `${grouped(Math.round(bytes / 1000))} kB`);

function verdictBlocks(report: Report, paint: Paint): string[][] {
  const { classification, recovery, escalation } = report;
  if (classification === 'CLEAN') return [];
  return [
    [`${paint('bold', 'Classification:')} ${paint(classification, classification)} (${meaningOf(report)})`],
    [paint('bold', 'Recovery steps'), ...numbered(recovery)],
    [`${paint('bold', 'Escalation:')} ${escalation}`],
  ];
}

function tokenLines({ tokens = {} }: Report['context'], paint: Paint): string[] {
  const rows = Object.entries(tokens);
  const width = Math.max(0, ...rows.map(([tool]) => tool.length));
  const lines = rows.map(([tool, count]) => `  ${tool.padEnd(width)}  ${grouped(count).padStart(7)}`);
  return rows.length > 0 ? [paint('bold', 'Estimated tokens at the start of every session'), ...lines] : [];
}

/** What the `context` command prints: the files by tool, what they cost, and their health. */
export function renderContextText(report: Report, paint: Paint): string {
  const { context, files, skipped, notes } = report;
  const width = context.files.reduce((most, { path }) => Math.min(Math.max(most, path.length), MAX_PATH_COLUMN), 0);
  const line = ({ path, size, reason }: ContextFile): string =>
    `  ${oneLine(path).padEnd(width)}  ${formatSize(size).padStart(6)}  ${paint('dim', reason)}`;
  const tools = [...groupBy(context.files, ({ tool }) => tool)].sort(([a], [b]) => compareText(a, b));
  const findings = files.flatMap(({ path, findings: found }) =>
    found.map((finding) => findingLines(path, finding, paint)),
  );
  const unchecked = skipped.length > 0 ? `, ${grouped(skipped.length)} skipped` : '';
  return paragraphs([
    [`${paint('bold', 'Context files:')} ${grouped(context.files.length)}`],
    ...tools.map(([tool, members]) => [paint('bold', tool), ...members.map(line)]),
    tokenLines(context, paint),
    [
      `${paint('bold', 'Health:')} ${findings.length > 0 ? plural(findings.length, 'finding') : 'no findings'}${unchecked}`,
    ],
    ...findings,
    skipped.length > 0
      ? [paint('bold', 'Skipped'), ...skipped.map(({ path, reason }) => `  ${oneLine(path)}: ${oneLine(reason)}`)]
      : [],
    ...verdictBlocks(report, paint),
    noteLines(notes),
  ]);
}

/** What the `scenario` command prints beside the command. */
export function renderScenarioAdvice({ scenario, notes }: Report): string {
  const chosen = (scenario?.suggestions ?? []).flatMap(({ id, subject, reason }) => [
    `  ${id}  ${oneLine(subject)}`,
    `  ${' '.repeat(id.length)}  ${reason}`,
  ]);
  return paragraphs([
    chosen.length > 0 ? ['Suggested commits', ...chosen] : [],
    noteLines(notes),
    scenario ? ['Next steps', ...numbered(tesslSteps(scenario))] : [],
  ]);
}
