// The whole report, with the parts that the text report has, in the same order.
import type { FileReport, Report } from '../model/report.js';
import { grouped } from '../text/phrases.js';
import { code, fence, prose } from './escape.js';
import * as part from './markdown-parts.js';
import { cleanRemainder, filesWorthShowing, fileVerdictDetail, withoutSteps } from './wording.js';

const section = (title: string, ...blocks: string[]): string =>
  blocks.some(Boolean) ? part.joined([`### ${title}`, ...blocks]) : '';

const fileBlock = (file: FileReport): string =>
  part.joined([
    `**${part.verdictIcon([file])} ${file.classification}${fileVerdictDetail(file)}** ${code(file.path)}, ${file.label}`,
    file.findingsOnly ? '' : part.checkList(file),
    file.note ? `Note: ${prose(file.note)}` : '',
  ]);

export function renderMarkdown(report: Report): string {
  const { files, skipped, recovery, escalation, context, scenario, notes } = report;
  const shown = filesWorthShowing(report);
  const unlisted = files.length - shown.length;
  return part.document([
    `## ${part.headline(report)}`,
    files.length > 0 ? part.meaning(report) : '',
    section('Check summary', ...shown.map(fileBlock), unlisted > 0 ? cleanRemainder(unlisted) : ''),
    part.foldedDiffs(report, Infinity),
    section('Findings', part.findingList(report)),
    section('Skipped', part.foldIfLong(skipped.length, 'file', part.skippedList(skipped, Infinity))),
    section('Recovery steps', part.numberedSteps(recovery) || withoutSteps(report)),
    `**Escalation:** ${escalation}`,
    `### Context files: ${grouped(context.files.length)}`,
    (context.changes ?? []).map(part.changeItem).join('\n'),
    part.folded('All of them', part.contextTable(context.files, Infinity)),
    section('Tessl command', scenario ? fence(scenario.command, 'sh') : '', prose(scenario?.caution ?? '')),
    ...part.noteList(notes),
  ]);
}
