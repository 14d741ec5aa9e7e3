import { error, notice, warning } from '@actions/core';
import type { Report } from '../model/report.js';
import { type Severity, worstFirst } from '../model/severity.js';
import { inert, oneLine } from '../report/escape.js';
import { findingsIn } from '../report/findings.js';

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
