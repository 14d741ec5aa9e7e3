import { recoverySteps } from '../engine/recovery.js';
import type { FileReport, Finding, Report } from '../model/report.js';
import { worstFirst } from '../model/severity.js';
import { grouped, plural } from '../text/phrases.js';
import { code, fence } from './escape.js';
import * as part from './markdown-parts.js';
import { foldIfLong, UNFOLDED } from './markdown-parts.js';
import { contextChangeBlocks, handoffBlocks } from './markdown-review.js';
import { cleanRemainder, counts, filesWorthShowing } from './wording.js';

export interface MarkdownOptions {
  /** In UTF-8. Whole findings are dropped, the mildest first, until the report fits. */
  readonly maxBytes?: number;
  readonly link?: part.Linker;
  /** Where the findings that do not fit can be read. */
  readonly runUrl?: string;
}

/** How much of a report to show. */
interface Allowance {
  readonly findings: number;
  /** For each of the lists of skipped files, context files and diffs. */
  readonly listed: number;
  readonly command: boolean;
}

/** No finding takes fewer bytes. */
const FINDING_BYTES = 100;

type Placed = Finding & { readonly file: FileReport };

const headline = (report: Report): string =>
  `${part.VERDICT_ICONS[report.classification]} ${report.classification} (${counts(report)})`;

/** To someone who meets it first in a comment, OPERATIONAL can sound like good news. */
function meaning({ classification, files }: Report): string {
  if (classification === 'CLEAN') return '';
  const count = plural(files.filter((file) => file.classification === classification).length, 'file');
  return classification === 'CRITICAL' ? `${count} must not be relied on.` : `${count} must be fixed.`;
}

function commandBlocks({ scenario, notes }: Report, fits: boolean): string[] {
  const tooLong = 'The command is too long to show here. It is in the `tessl-command` output and the log.';
  return [
    ...(scenario ? ['### Tessl command', fits ? fence(scenario.command, 'sh') : tooLong] : []),
    ...part.noteList(scenario?.caution === undefined ? notes : [scenario.caution, ...notes]),
  ];
}

function findingBlocks(shown: readonly Placed[], total: number, { link, runUrl }: MarkdownOptions): string[] {
  if (total === 0) return [];
  const list = (findings: readonly Placed[]): string =>
    findings.map((each) => part.findingItem(each.file.path, each, link)).join('\n');
  const rest = shown.slice(UNFOLDED);
  const where = runUrl ? `the [run's log and summary](${runUrl}) have more` : 'the JSON report has them all';
  return [
    '### Findings',
    list(shown.slice(0, UNFOLDED)),
    rest.length > 0 ? part.folded(plural(rest.length, 'more finding'), list(rest)) : '',
    shown.length < total
      ? `Only the worst ${grouped(shown.length)} of ${grouped(total)} findings fit here; ${where}.`
      : '',
  ];
}

function summaryBlocks(
  report: Report,
  shown: readonly Placed[],
  { listed }: Allowance,
  { link }: MarkdownOptions,
): string[] {
  if (report.files.length === 0) return [];
  const worthShowing = filesWorthShowing(report);
  const files = [
    ...new Set([...shown.map(({ file }) => file), ...worthShowing.filter(({ findings }) => findings.length === 0)]),
  ];
  const [first, rest] = [files.slice(0, UNFOLDED), files.slice(UNFOLDED)];
  const detailed = first.filter(({ findingsOnly }) => !findingsOnly).slice(0, listed);
  const unlisted = report.files.length - worthShowing.length;
  return [
    '### Check summary',
    first.length > 0 ? part.fileTable(first, link) : '',
    rest.length > 0 ? part.folded(plural(rest.length, 'more file'), part.fileTable(rest, link)) : '',
    unlisted > 0 ? cleanRemainder(unlisted) : '',
    detailed.length > 0 ? part.folded('What each check found', detailed.map(part.checkDetails).join('\n\n')) : '',
  ];
}

function diffBlocks({ files }: Report, { listed }: Allowance): string[] {
  const changed = files.filter(({ diff }) => diff).slice(0, Math.floor(listed / 5));
  const body = changed.map(({ path, diff = '' }) => `${code(path)}\n\n${fence(diff, 'diff')}`).join('\n\n');
  return changed.length > 0 ? [part.folded(`What changed in ${plural(changed.length, 'Tasker export')}`, body)] : [];
}

function compose(report: Report, findings: readonly Placed[], allowance: Allowance, options: MarkdownOptions): string {
  const { skipped, context, escalation, classification } = report;
  const shown = findings.slice(0, allowance.findings);
  const steps = shown.length < findings.length ? recoverySteps([{ findings: shown }]) : report.recovery;
  const noSteps = classification === 'CLEAN' ? 'None required.' : 'See the JSON report.';
  const contextTitle = `Context files: ${grouped(context.files.length)}`;
  const blocks = [
    `## handoff-gate: ${headline(report)}`,
    meaning(report),
    ...summaryBlocks(report, shown, allowance, options),
    ...diffBlocks(report, allowance),
    ...findingBlocks(shown, findings.length, options),
    ...(skipped.length > 0
      ? ['### Skipped', foldIfLong(skipped.length, 'file', part.skippedList(report, allowance.listed))]
      : []),
    ...(steps.length > 0 ? ['### Recovery steps', foldIfLong(steps.length, 'step', part.numberedSteps(steps))] : []),
    ...handoffBlocks(report, allowance.listed),
    ...contextChangeBlocks(report, allowance.listed),
    `${steps.length > 0 ? '' : `**Recovery steps:** ${noSteps} `}**Escalation:** ${escalation}`,
    context.files.length > 0
      ? part.folded(contextTitle, part.contextTable(context.files, allowance.listed))
      : contextTitle,
    ...commandBlocks(report, allowance.command),
  ];
  return part.document(blocks);
}

function composeEmpty(report: Report, command: boolean): string {
  const { context, scenario, notes } = report;
  const line = `**handoff-gate: ${headline(report)}.** No packet or export to check; ${plural(context.files.length, 'context file')}.`;
  return `${[[line, ...part.noteList(notes)].join('<br>'), ...(scenario && command ? [fence(scenario.command, 'sh')] : [])].join('\n')}\n`;
}

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Infinity } = options;
  const command = Buffer.byteLength(report.scenario?.command ?? '') < maxBytes * 0.9;
  if (report.files.length + report.skipped.length + (report.context.changes?.length ?? 0) === 0)
    return composeEmpty(report, command);

  const findings = report.files
    .flatMap((file) => file.findings.map((finding) => ({ ...finding, file })))
    .sort(worstFirst);
  const render = (count: number, listed: number): string =>
    compose(report, findings, { findings: count, listed, command }, options);
  const fits = (text: string): boolean => Buffer.byteLength(text) <= maxBytes;
  // The lists give way before any finding does.
  for (const listed of findings.length * FINDING_BYTES <= maxBytes ? [Infinity, 100, 20] : []) {
    const whole = render(findings.length, listed);
    if (fits(whole)) return whole;
  }
  const listed = Buffer.byteLength(render(0, UNFOLDED)) < maxBytes / 3 ? UNFOLDED : 0;
  let [low, high] = [0, Math.min(findings.length, Math.floor(maxBytes / FINDING_BYTES))];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(render(middle, listed))) low = middle;
    else high = middle - 1;
  }
  return render(low, listed);
}
