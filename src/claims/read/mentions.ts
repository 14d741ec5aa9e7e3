import { lazy, oncePer } from '../../text/lazy.js';
import { indexAt, linesOf, type Span } from '../../text/lines.js';
import { ancestorsOf } from '../../text/paths.js';
import { removedNameTest } from '../affected.js';
import type { ClaimSubject } from '../subject.js';
import { type ScriptMention, scriptsIn } from './commands.js';
import { markerTest } from './marker.js';
import { type PathMention, pathsIn } from './paths.js';
import { isHypothetical, isMadeByCommand, isModelLayout } from './recipes.js';
import { type Segment, segmentsOf } from './segments.js';

export interface Placed {
  /** The line that it is on, or in a packet the item. */
  readonly unit: Span;
}

export interface Mentions {
  readonly paths: readonly (PathMention & Placed)[];
  readonly scripts: readonly (ScriptMention & Placed)[];
}

/** Undefined for a mention that does not count. A fence can hold no comment, so a marker above it covers it all. */
function unitFinder(
  { file: { text }, document: { passages } }: ClaimSubject,
  segments: readonly Segment[],
): (at: Span) => Span | undefined {
  const lines = [...linesOf(text)];
  const isMarked = markerTest(lines);
  return ({ start }) => {
    const line = lines[indexAt(lines, start)];
    const fence = segments[indexAt(segments, start)]?.block;
    const unit = passages ? passages[indexAt(passages, start)] : line;
    if (!line || !unit || start >= unit.end || isMarked(start) || (fence && isMarked(fence.start))) return undefined;
    if (fence && isModelLayout(text, fence)) return undefined;
    return isHypothetical(text, { start: Math.max(line.start, unit.start), end: line.end }, start) ? undefined : unit;
  };
}

/** Leaves out what a command makes, there and in the rest of its fence. */
function existingPaths(segments: readonly Segment[]): PathMention[] {
  const madeIn = oncePer<Span, Set<string>>(() => new Set());
  return segments.flatMap((segment) =>
    pathsIn(segment).filter((mention) => {
      const made = madeIn(segment.block ?? segment);
      if (isMadeByCommand(mention, segment)) made.add(mention.path);
      return made.size === 0 || ![mention.path, ...ancestorsOf(mention.path)].some((path) => made.has(path));
    }),
  );
}

/** Every path has a dot or a slash, or is a code span, and every command has its program's name. */
const mayNameAnything = (text: string): boolean => /[/`]|\.\w|npm|yarn|bun|make|just/.test(text);

/** Of an untouched file, only the parts are read that have the name of something that the change removes. */
export const mentionsOf = oncePer(async (subject: ClaimSubject): Promise<Mentions> => {
  const { file, run, document } = subject;
  const isWorthReading = file.isUntouched ? await removedNameTest(run) : mayNameAnything;
  const segments = await segmentsOf(file.text, document, isWorthReading);
  const unitOf = lazy(() => unitFinder(subject, segments));
  const placed = <T extends { at: Span }>(mention: T): (T & Placed) | [] => {
    const unit = unitOf()(mention.at);
    return unit ? { ...mention, unit } : [];
  };
  const isImported = ({ isImport }: PathMention): boolean => isImport && document.hasImports === true;
  return {
    paths: existingPaths(segments)
      .filter((mention) => !isImported(mention))
      .flatMap(placed),
    scripts: segments.flatMap((segment) => [...scriptsIn(segment)]).flatMap(placed),
  };
});
