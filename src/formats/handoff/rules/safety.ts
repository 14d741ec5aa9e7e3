import type { CheckOutcome, Span } from '../../../model/legacy.js';
import { isRecord } from '../../../text/values.js';
import { credentialProblems, type Located, readerProblems } from '../../../safety/scan.js';
import type { Packet } from '../read/packet.js';

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...stringsIn(inner)]) : [];
}

const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);

/** Scans the values, where escapes cannot hide anything, and the file as written, which has the comments too. */
export function checkSafety({ text, entries }: Packet, concealed: Span | undefined): CheckOutcome {
  const problems: Located[] = credentialProblems(text);
  const seen = new Set(problems.map(({ at }) => textAt(text, at)));
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));

  for (const { key, value, span } of entries) {
    const decoded = [key, ...stringsIn(value)].join('\n.\n');
    const written = textAt(text, span);
    // Only an escape can have hidden a credential from the scan above.
    const escaped = /\\[^nrt"\\]/.test(written) ? credentialProblems(decoded) : [];
    for (const problem of [...escaped, ...readerProblems(decoded)]) {
      const found = textAt(decoded, problem.at);
      if (!isNew(problem.conceal ? found : problem.rule.id)) continue;
      const offset = written.indexOf(found);
      const start = span.start + offset;
      problems.push({ ...problem, at: offset === -1 ? span : { start, end: start + found.length } });
    }
  }
  problems.push(...readerProblems(text).filter(({ rule }) => isNew(rule.id)));

  // The token check has already failed a token that is only shaped like a credential.
  const isRepeat = ({ rule, at }: Located): boolean =>
    rule.severity === 'error' && concealed !== undefined && at.start >= concealed.start && at.end <= concealed.end;
  return {
    name: 'safety',
    detail: `read as untrusted data; no ${concealed ? 'other ' : ''}credential or embedded instruction`,
    problems: problems.filter((problem) => !isRepeat(problem)),
  };
}
