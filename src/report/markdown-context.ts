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
    '### Health',
    findingList(report) || 'No findings.',
    ...(skipped.length > 0 ? ['### Skipped', foldIfLong(skipped.length, 'file', skippedList(skipped, MAX_ROWS))] : []),
    ...verdictBlocks(report),
    ...noteList(notes),
  ]);
}

/** For a run whose purpose is the command. */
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
