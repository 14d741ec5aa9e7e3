// The report as a reviewer gets it, in the comment and the job summary: what to fix or review, with the rest folded.
import type { Check, FileReport, Report } from '../model/report.js';
import { type Severity, worstFirst } from '../model/severity.js';
import { brief, grouped, plural } from '../text/phrases.js';
import { countFindings, entriesOf, type CommentEntry, findingSection, type Linker } from './comment-findings.js';
import { code, fence, prose } from './escape.js';
import type { FindingSection } from './findings.js';
import { tokenGrowth } from './markdown-context.js';
import * as part from './markdown-parts.js';
import { checkTitle, filesWorthShowing, hasAny, milderFindings, REREAD_ADVICE } from './wording.js';

export interface Links {
  readonly link: Linker;
  readonly runUrl: string;
}

export interface CommentOptions extends Links {
  /** In UTF-8. Whole findings are dropped, the mildest of the folded ones first, until the report fits. */
  readonly maxBytes: number;
}

/** How much of a report to show. */
interface Budget {
  readonly entries: number;
  /** The most files in any one list. */
  readonly listed: number;
  readonly command: boolean;
}

/** The files that a long list shows before it folds. One more is never folded on its own. */
const UNFOLDED = { table: 5, handoffs: 3, changes: 5 };
const ANSWER_LENGTH = 200;
/** The least that one entry takes, in bytes. */
const ENTRY_BYTES = 100;

function openList<T>(
  items: readonly T[],
  unfolded: number,
  limit: number,
  show: (items: readonly T[]) => string,
): string {
  const open = Math.min(limit, items.length > unfolded + 1 ? unfolded : items.length);
  const rest = items.slice(open);
  return part.joined([
    open > 0 ? show(items.slice(0, open)) : '',
    part.folded(plural(rest.length, open > 0 ? 'more file' : 'file'), part.limited(rest, limit - open, show)),
  ]);
}

const titled = (title: string, body: string): string => body && `#### ${title}\n\n${body}`;

const asLines = (lines: readonly string[]): string => lines.join('\n');

/** Names the checks that did not pass, and counts those that did. */
function checkSummary(checks: readonly Check[]): string {
  const passed = checks.filter(({ status }) => status === 'pass').length;
  const named = (wanted: Check['status']): string =>
    checks.flatMap(({ name, status }) => (status === wanted ? checkTitle(name) : [])).join(', ');
  const [failed, warned] = [named('fail'), named('warn')];
  return [failed && `**Failed: ${failed}**`, warned && `Warning: ${warned}`, passed > 0 && `${passed} passed`]
    .filter(Boolean)
    .join(' · ');
}

const fileTable = (files: readonly FileReport[], link: Linker): string =>
  part.table(
    ['File', 'Kind', 'Check summary'],
    files.map((file) => [
      `${part.verdictIcon([file])}\u00a0[${code(file.path)}](${link(file.path)})`,
      file.label,
      file.findingsOnly && file.classification === 'CLEAN' ? milderFindings([file]) : checkSummary(file.checks),
    ]),
  );

function worstFiles(report: Report): FileReport[] {
  const worstOf = ({ findings }: FileReport): { severity: Severity } => findings[0] ?? { severity: 'notice' };
  return filesWorthShowing(report).sort((a, b) => worstFirst(worstOf(a), worstOf(b)));
}

function handoffItems({ files }: Report): string[] {
  const answer = (label: string, text: string | null): string =>
    text === null ? '' : `<br>${label} ${code(brief(text, ANSWER_LENGTH))}`;
  return files.flatMap(({ path, answers }) => {
    const lines = answers && answer('Objective:', answers.objective) + answer('**Next action:**', answers.nextAction);
    return lines ? `- ${code(path)}${lines}` : [];
  });
}

function escalationLine({ classification, escalation, files }: Report): string {
  if (classification !== 'CLEAN') return `**Escalation:** ${escalation}`;
  return hasAny(files, 'untrue', 'warnings') ? 'No escalation is needed.' : 'No recovery or escalation is needed.';
}

function commandBlocks({ scenario }: Report, fits: boolean): string[] {
  const tooLong = 'The command is too long to show here. It is in the `tessl-command` output and the log.';
  return [
    scenario ? (fits ? fence(scenario.command, 'sh') : tooLong) : '',
    ...part.noteList(scenario?.caution === undefined ? [] : [scenario.caution]),
  ];
}

function foldedBlocks(report: Report, listed: number): string[] {
  const { skipped, context } = report;
  const few = Math.ceil(listed / 5);
  const detailed = worstFiles(report).filter(({ findingsOnly }) => !findingsOnly);
  const details = (files: readonly FileReport[]): string =>
    part.joined(files.flatMap((file) => [code(file.path), prose(file.note ?? ''), part.checkList(file)]));
  return [
    part.folded(plural(skipped.length, 'skipped file'), part.skippedList(skipped, listed)),
    few > 0 ? part.folded('What each check found', part.limited(detailed, few, details)) : '',
    part.foldedDiffs(report, few),
    part.folded(`Context files: ${grouped(context.files.length)}`, part.contextTable(context.files, listed)),
  ];
}

function compose(report: Report, entries: readonly CommentEntry[], budget: Budget, { link, runUrl }: Links): string {
  const { context, scenario } = report;
  const { listed } = budget;
  const files = worstFiles(report);
  const unlisted = report.files.length - files.length;
  const findings = (section: FindingSection): string => findingSection(section, entries, budget.entries, link);
  const toReread = findings('reread');
  const changes = (context.changes ?? []).map(part.changeItem);
  const [shown, total] = [countFindings(entries.slice(0, budget.entries)), countFindings(entries)];
  return part.document([
    `### ${part.headline(report)}`,
    part.meaning(report),
    openList(files, UNFOLDED.table, listed, (some) => fileTable(some, link)),
    unlisted > 0 ? `${plural(unlisted, 'file has', 'files have')} no findings.` : '',
    titled('What must be fixed', findings('blocking')),
    titled(context.changes ? 'Lines that this change made untrue' : 'Lines that are not true', findings('untrue')),
    titled('Warnings', findings('warnings')),
    titled('Automatic fixes', part.fixDiff(report, listed)),
    titled('Lines to re-read', toReread && `${REREAD_ADVICE}\n\n${toReread}`),
    shown < total
      ? `Only ${grouped(shown)} of ${grouped(total)} findings fit here; the [run's log](${runUrl}) has more.`
      : '',
    titled('Handoffs', openList(handoffItems(report), UNFOLDED.handoffs, listed, asLines)),
    titled('Changed context files, which steer later agents', openList(changes, UNFOLDED.changes, listed, asLines)),
    tokenGrowth(report),
    escalationLine(report),
    part.noteList(report.notes).join('<br>'),
    scenario ? '#### Tessl command' : '',
    ...commandBlocks(report, budget.command),
    findings('notices'),
    ...foldedBlocks(report, listed),
  ]);
}

function composeEmpty(report: Report, command: boolean): string {
  const contextFiles = plural(report.context.files.length, 'context file');
  return part.document([
    `**${part.headline(report)}.** No handoff or Tasker export to check; ${contextFiles}.`,
    part.noteList(report.notes).join('<br>'),
    ...commandBlocks(report, command),
  ]);
}

export function renderComment(report: Report, options: CommentOptions): string {
  const { maxBytes } = options;
  const command = Buffer.byteLength(report.scenario?.command ?? '') < maxBytes * 0.9;
  if (report.files.length + report.skipped.length + (report.context.changes?.length ?? 0) === 0 && !tokenGrowth(report))
    return composeEmpty(report, command);

  const entries = entriesOf(report);
  const render = (count: number, listed: number): string =>
    compose(report, entries, { entries: count, listed, command }, options);
  const fits = (text: string): boolean => Buffer.byteLength(text) <= maxBytes;
  // Lists of files are shortened before any finding is dropped.
  for (const listed of entries.length * ENTRY_BYTES <= maxBytes ? [Infinity, 100, 20] : []) {
    const whole = render(entries.length, listed);
    if (fits(whole)) return whole;
  }
  const listed = [20, 5].find((count) => Buffer.byteLength(render(0, count)) < maxBytes / 3) ?? 0;
  let [low, high] = [0, Math.min(entries.length, Math.floor(maxBytes / ENTRY_BYTES))];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(render(middle, listed))) low = middle;
    else high = middle - 1;
  }
  return render(low, listed);
}
