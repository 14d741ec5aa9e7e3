import { oncePer } from '../../text/lazy.js';
import { indexAt, type Line } from '../../text/lines.js';

/** A reason may follow the name. */
const IGNORE_MARKER = /<!--\s*handoff-gate-ignore(?:[\s:][^>]{0,300})?-->/;

/** Tells whether the line at an offset has the marker on it or above it. */
export function markerTest(lines: readonly Line[]): (offset: number) => boolean {
  const isMarked = oncePer((line: Line) => IGNORE_MARKER.test(line.text));
  const isBlank = (text: string): boolean => text.trim() === '';
  return (offset) => {
    const index = indexAt(lines, offset);
    const [further, above, line] = [lines[index - 2], lines[index - 1], lines[index]];
    if ([above, line].some((each) => each && isMarked(each))) return true;
    // A formatter puts a blank line under a comment that stands alone.
    if (!further || !above || !isMarked(further)) return false;
    return isBlank(above.text) && isBlank(further.text.replace(IGNORE_MARKER, ''));
  };
}
