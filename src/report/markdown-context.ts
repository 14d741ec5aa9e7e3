import type { Report } from '../model/report.js';
import { grouped } from '../text/phrases.js';
import { code, fence } from './escape.js';
import {
  contextTable,
  document,
  findingList,
  foldIfLong,
  noteList,
  numberedSteps,
  skippedList,
  table,
} from './markdown-parts.js';
import { tesslSteps } from './tessl-steps.js';
import { meaningOf } from './wording.js';

const MAX_ROWS = 500;
/** Twice this, with the table, still fits a job summary. */
const MAX_COMMAND_BYTES = 150_000;

const contextBlocks = ({ context: { files } }: Report): string[] => [
  `### Context files: ${grouped(files.length)}`,
  files.length > 0 ? foldIfLong(files.length, 'file', contextTable(files, MAX_ROWS)) : '',
];

function tokenBlocks({ context: { tokens = {} } }: Report): string[] {
  const rows = Object.entries(tokens).map(([tool, count]) => [tool, grouped(count)]);
  return rows.length > 0 ? ['### At the start of every session', table(['Agent', 'Estimated tokens'], rows)] : [];
}

/** For the comment: how the change alters what each agent's sessions start with. Empty if it does not. */
export function tokenGrowth({ context: { tokens = {}, tokensBefore } }: Report): string {
  if (!tokensBefore) return '';
  const changes = Object.keys({ ...tokens, ...tokensBefore }).flatMap((tool) => {
    const [before, after] = [tokensBefore[tool] ?? 0, tokens[tool] ?? 0];
    const growth = `${after > before ? '+' : '−'}${grouped(Math.abs(after - before))}`;
    return after === before ? [] : `${tool} ${grouped(after)} (${growth})`;
  });
  return changes.length > 0 ? `Estimated tokens at the start of every session: ${changes.join(', ')}.` : '';
}

function verdictBlocks(report: Report): string[] {
  const { classification, recovery, escalation } = report;
  if (classification === 'CLEAN') return [];
  return [
    `**Classification:** ${classification} (${meaningOf(report)})`,
    '### Recovery steps',
    numberedSteps(recovery),
    `**Escalation:** ${escalation}`,
  ];
}

export function renderContextMarkdown(report: Report): string {
  const { skipped, notes } = report;
  return document([
    ...contextBlocks(report),
    ...tokenBlocks(report),
    '### Health',
    findingList(report) || 'No findings.',
    ...(skipped.length > 0 ? ['### Skipped', foldIfLong(skipped.length, 'file', skippedList(skipped, MAX_ROWS))] : []),
    ...verdictBlocks(report),
    ...noteList(notes),
  ]);
}

/** For a run that was started to get the tessl command. */
export function renderScenarioMarkdown(report: Report): string {
  const { scenario, notes } = report;
  const rows = (scenario?.suggestions ?? []).map(({ id, subject, reason }) => [code(id), code(subject), reason]);
  const fits = scenario && Buffer.byteLength(scenario.command) <= MAX_COMMAND_BYTES;
  return document([
    '## handoff-gate: Tessl scenarios',
    ...(rows.length > 0 ? ['### Chosen commits', table(['Commit', 'Subject', 'Why'], rows)] : []),
    ...contextBlocks(report),
    ...(scenario
      ? [
          '### Command',
          fits ? fence(scenario.command, 'sh') : 'It is too long to show here; see the `tessl-command` output.',
        ]
      : []),
    ...noteList(notes),
    ...(fits ? ['### Next steps', numberedSteps(tesslSteps(scenario))] : []),
  ]);
}
