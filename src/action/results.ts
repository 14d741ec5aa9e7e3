// What a run leaves behind: the outputs, the files, the annotations and the job summary.
import { randomUUID } from 'node:crypto';
import { join, resolve } from 'node:path';
import { error, notice, setOutput, summary, warning } from '@actions/core';
import { allRules } from '../engine/formats.js';
import { messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { type Severity, worstFirst } from '../model/severity.js';
import { type Links, renderComment } from '../report/comment.js';
import { inert, inertJson, oneLine } from '../report/escape.js';
import { findingsIn } from '../report/findings.js';
import { renderScenarioMarkdown } from '../report/markdown-context.js';
import { renderSarif } from '../report/sarif.js';
import { replaceFile } from '../sources/disk/write.js';
import { maskCredentials } from '../text/credentials.js';
import type { Publication } from './comment/publisher.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';

/** The runner drops a summary over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

export function setCommentOutputs({ status, url = '', replayed = false }: Publication): void {
  setOutput('comment-status', status);
  setOutput('comment-url', url);
  setOutput('comment-replayed', replayed);
}

export async function recordReport(report: Report, job: Job, { sarifFile }: Inputs): Promise<void> {
  const reportFile = join(job.temporary, `handoff-gate-${randomUUID()}.json`);
  setOutput('classification', report.classification);
  setOutput('files-checked', report.files.length);
  setOutput('tessl-command', maskCredentials(report.scenario?.command ?? ''));
  setOutput('context-files', JSON.stringify(report.context.files.map(({ path }) => maskCredentials(path))));
  replaceFile(reportFile, inertJson(report));
  setOutput('report-file', reportFile);
  if (sarifFile !== undefined) replaceFile(resolve(job.workspace, sarifFile), renderSarif(report, await allRules()));
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await summary.addRaw(markdown).write();
  } catch (cause) {
    warning(inert(`The job summary was not written: ${messageOf(cause)}`));
  }
}

export function summaryOf(report: Report, isDispatch: boolean, options: Links): string {
  if (!isDispatch) return renderComment(report, { ...options, maxBytes: MAX_SUMMARY_BYTES });
  const command = renderScenarioMarkdown(report);
  if (report.files.length + report.skipped.length === 0) return command;
  const maxBytes = MAX_SUMMARY_BYTES - Buffer.byteLength(command);
  return `${renderComment({ ...report, scenario: null, notes: [] }, { ...options, maxBytes })}\n${command}`;
}

const LEVELS: Record<Severity, typeof error> = { critical: error, error, warning, notice };

/** The runner keeps ten of each level. One error is left for the verdict, and one warning for the comment. */
const PER_LEVEL = 9;
const MAX_MESSAGE = 4000;

export function annotate({ files }: Report): void {
  const used = new Map<typeof error, number>();
  const findings = findingsIn(files).sort(worstFirst);
  for (const { severity, rule, message, recovery, path, line, column, endLine, endColumn } of findings) {
    const emit = LEVELS[severity];
    const count = (used.get(emit) ?? 0) + 1;
    used.set(emit, count);
    if (count > PER_LEVEL) continue;
    emit(inert(`${message}\n${recovery}`).slice(0, MAX_MESSAGE), {
      title: rule,
      file: inert(oneLine(path)),
      startLine: line,
      startColumn: column,
      // GitHub takes columns only within one line.
      endColumn: endLine === line ? endColumn : undefined,
    });
  }
}
