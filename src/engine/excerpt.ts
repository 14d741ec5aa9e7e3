import type { Excerpt } from '../model/report.js';
import { findCredentials } from '../text/credentials.js';
import type { Line, Span } from '../text/lines.js';

const BEFORE = 50;
const WIDTH = 110;

/** Credentials are looked for in the whole file, since a private key is not recognised from one of its lines. */
export function excerpter(text: string, concealed: readonly Span[]): (line: Line, at: Span) => Excerpt | undefined {
  const hidden = [...findCredentials(text), ...concealed];
  return (line, at) => {
    const start = at.start - line.start > WIDTH - 20 ? at.start - BEFORE : line.start;
    const end = Math.min(line.end, start + WIDTH);
    let shown = text.slice(start, end);
    for (const span of hidden) {
      const [from, to] = [Math.max(span.start, start) - start, Math.min(span.end, end) - start];
      if (from < to) shown = shown.slice(0, from) + '*'.repeat(to - from) + shown.slice(to);
    }
    if (shown.trim() === '') return undefined;
    const lead = start > line.start ? '…' : '';
    return {
      text: lead + shown + (end < line.end ? '…' : ''),
      start: lead.length + at.start - start,
      length: Math.max(1, Math.min(at.end, end) - at.start),
    };
  };
}
