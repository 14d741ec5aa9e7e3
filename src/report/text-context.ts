import type { ContextFile, Report } from '../model/report.js';
import { groupBy } from '../text/collections.js';
import { compareText, grouped, plural } from '../text/phrases.js';
import { oneLine } from './escape.js';
import { findingLines, noteLines, numbered, type Paint, paragraphs } from './text.js';
import { nextSteps } from './wording.js';

const MAX_PATH_COLUMN = 50;

const formatSize = (bytes = 0): string => (bytes < 1000 ? `${bytes} B` : `${grouped(Math.round(bytes / 1000))} kB`);

/** What the `context` command prints: the files by tool, then their health. */
export function renderContextText({ context, files }: Report, paint: Paint): string {
  const width = context.files.reduce((most, { path }) => Math.min(Math.max(most, path.length), MAX_PATH_COLUMN), 0);
  const line = ({ path, size, reason }: ContextFile): string =>
    `  ${oneLine(path).padEnd(width)}  ${formatSize(size).padStart(6)}  ${paint('dim', reason)}`;
  const tools = [...groupBy(context.files, ({ tool }) => tool)].sort(([a], [b]) => compareText(a, b));
  const findings = files.flatMap(({ path, findings: found }) =>
    found.map((finding) => findingLines(path, finding, paint)),
  );
  return paragraphs([
    [`${paint('bold', 'Context files:')} ${grouped(context.files.length)}`],
    ...tools.map(([tool, members]) => [paint('bold', tool), ...members.map(line)]),
    [`${paint('bold', 'Health:')} ${findings.length > 0 ? plural(findings.length, 'finding') : 'no findings'}`],
    ...findings,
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
    scenario ? ['After running the command', ...numbered(nextSteps(scenario))] : [],
  ]);
}
