// What a report shows of a file's text: positions, excerpts and the automatic fixes, with credentials masked.
import type { Excerpt, FixedLines, Region, Replacement } from '../model/report.js';
import { groupBy } from '../text/collections.js';
import { findCredentials, maskCredentials } from '../text/credentials.js';
import { applyEdits, type Edit } from '../text/edits.js';
import { lazy } from '../text/lazy.js';
import { indexAt, linesOf, type Span } from '../text/lines.js';

/** Of a long line, only the part around the finding is shown. */
const BEFORE = 50;
const WIDTH = 110;
/** A larger fix is left to `--fix`, since nobody would read it. */
const MAX_FIX = { edits: 20, characters: 2000 };

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

const spanOf = (edits: readonly Edit[]): Span => ({
  start: Math.min(...edits.map(({ start }) => start)),
  end: Math.max(...edits.map(({ end }) => end)),
});

export class SourceView {
  private readonly lines = lazy(() => [...linesOf(this.text)]);
  /** Looked for in the whole file, since a private key is not recognised from one of its lines. */
  private readonly secrets = lazy(() => [...findCredentials(this.text), ...this.concealed]);

  constructor(
    private readonly text: string,
    private readonly concealed: readonly Span[],
  ) {}

  region({ start, end }: Span): Required<Region> {
    const [from, to] = [this.lineAt(start), this.lineAt(end)];
    return {
      line: from.number,
      column: start - from.start + 1,
      endLine: to.number,
      endColumn: end - to.start + 1,
    };
  }

  excerpt(at: Span): Excerpt | undefined {
    const line = this.lineAt(at.start);
    const start = at.start - line.start > WIDTH - 20 ? at.start - BEFORE : line.start;
    const end = Math.min(line.end, start + WIDTH);
    const shown = this.masked({ start, end });
    if (shown.trim() === '') return undefined;
    const lead = start > line.start ? '…' : '';
    return {
      text: lead + shown + (end < line.end ? '…' : ''),
      start: lead.length + at.start - start,
      length: Math.max(1, Math.min(at.end, end) - at.start),
    };
  }

  /** A fix that touches a credential may carry a part of it, which could not be masked. */
  canShow(fix: readonly Edit[]): boolean {
    const size = fix.reduce((sum, { start, end, text }) => sum + end - start + text.length, 0);
    const isSafe = (edit: Edit): boolean =>
      !this.secrets().some((secret) => overlap(secret, edit)) && maskCredentials(edit.text) === edit.text;
    return fix.length > 0 && fix.length <= MAX_FIX.edits && size <= MAX_FIX.characters && fix.every(isSafe);
  }

  replacements(fix: readonly Edit[]): Replacement[] {
    return fix.map((edit) => ({ ...this.region(edit), text: edit.text }));
  }

  /** As `--fix` does, it leaves out a fix that overlaps an earlier one. Edits on one line are shown together. */
  fixedLines(fixes: readonly (readonly Edit[])[]): FixedLines[] {
    const edits: Edit[] = [];
    for (const fix of fixes.toSorted((a, b) => spanOf(a).start - spanOf(b).start)) {
      if (spanOf(fix).start >= (edits.at(-1)?.end ?? 0)) edits.push(...fix.toSorted((a, b) => a.start - b.start));
    }
    // Edits that are far apart on a very long line are shown apart.
    const placeOf = ({ start }: Edit): string => {
      const line = this.lineAt(start);
      return `${line.number} ${Math.floor((start - line.start) / MAX_FIX.characters)}`;
    };
    return [...groupBy(edits, placeOf).values()].map((near) => this.beforeAndAfter(near));
  }

  private beforeAndAfter(edits: readonly Edit[]): FixedLines {
    const edited = spanOf(edits);
    const [first, last] = [this.lineAt(edited.start), this.lineAt(edited.end)];
    const isShort = last.end - first.start <= WIDTH;
    const start = isShort ? first.start : Math.max(first.start, edited.start - BEFORE);
    const end = isShort ? last.end : Math.min(last.end, edited.end + BEFORE);
    const shown = (text: string): string =>
      (start > first.start ? '…' : '') + text.replace(/\r\n?/g, '\n') + (end < last.end ? '…' : '');
    const before = this.masked({ start, end });
    const moved = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
    return { line: first.number, before: shown(before), after: shown(applyEdits(before, [moved])) };
  }

  private lineAt(offset: number): Span & { readonly number: number } {
    const index = indexAt(this.lines(), offset);
    const { start = 0, end = 0 } = this.lines()[index] ?? {};
    return { start, end, number: index + 1 };
  }

  /** Each hidden character becomes one star, so that offsets still hold. */
  private masked({ start, end }: Span): string {
    let shown = this.text.slice(start, end);
    for (const secret of this.secrets()) {
      const [from, to] = [Math.max(secret.start, start) - start, Math.min(secret.end, end) - start];
      if (from < to) shown = shown.slice(0, from) + '*'.repeat(to - from) + shown.slice(to);
    }
    return shown;
  }
}
