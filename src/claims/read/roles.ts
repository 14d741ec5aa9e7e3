// Whether the words at a place assert something about the repository, or only mention it.
import { oncePer } from '../../text/lazy.js';
import { indexAt, type Span } from '../../text/lines.js';
import type { DocumentOptions } from '../subject.js';
import type { Part } from './segments.js';
import {
  headsRecord,
  isCalledBad,
  isCalledOptional,
  type Role,
  roleByWording,
  speaksOfPast,
  startsRecord,
  type Wording,
} from './wording.js';

const SAMPLE = /\b(?:outputs?|templates?|messages?|responses?|reports?|format|prints|looks? like)\b(?: \w+){0,3}\W*$/i;
const COMMIT_SUBJECT = /^\s*(?:feat|fix|docs|chore|refactor|test|perf|ci|build|style)(?:\([^()]*\))?!?: /;

const LOOK_AROUND = 200;

/** A part's text with its code spans and destinations masked, so that a word in one is no sign. */
const maskedOf = oncePer((part: Part) => {
  let masked = '';
  for (const { start, text, setting } of part.segments()) {
    const gap = ' '.repeat(Math.max(0, start - part.start - masked.length));
    const isCell = part.columns?.some((column) => column.start > part.start + masked.length && column.start <= start);
    masked += (isCell ? gap.replace(' ', '|') : gap) + (setting === 'prose' ? text : '§'.repeat(text.length));
  }
  return masked;
});

/** "Was **removed**" says the same as "was removed". */
const EMPHASIS = /\*|\b_{1,3}|_{1,3}\b/g;

function proseWording(part: Part, at: Span): Pick<Wording, 'before' | 'after' | 'label'> {
  const masked = maskedOf(part);
  const [start, end] = [at.start - part.start, at.end - part.start];
  const tidy = (text: string): string => text.replace(EMPHASIS, '').replace(/§+/g, '§').replace(/\s+/g, ' ');
  return {
    before: tidy(masked.slice(Math.max(0, start - LOOK_AROUND), start).replace(/§+$/, '')),
    after: tidy(masked.slice(end, end + LOOK_AROUND).replace(/^§+/, '')),
    label: part.columns?.[indexAt(part.columns, at.start)]?.heading ?? '',
  };
}

const COMMENT = /(?:^|\s)(?:#|\/\/|--\s|←|<-+)(.*)/;
const MAX_LINES_UP = 10;

/** In a fence, only comments speak: the one on the line, and the one that heads its group of lines. */
function fenceWording(part: Part, at: Span): Pick<Wording, 'before' | 'after' | 'label'> {
  const lines = part.segments();
  const index = indexAt(lines, at.start);
  const { text = '', start = 0 } = lines[index] ?? {};
  const before = COMMENT.exec(text.slice(Math.max(0, at.start - start - LOOK_AROUND), at.start - start))?.[1];
  const rest = text.slice(at.end - start, at.end - start + LOOK_AROUND);
  const own = COMMENT.exec(rest)?.[1];
  const above = lines
    .slice(Math.max(0, index - MAX_LINES_UP), index)
    .findLast((line) => /^\s*(?:#|\/\/|❌|✅|$)/u.test(line.text));
  const label =
    [own, text.slice(0, LOOK_AROUND)].find((each) => each !== undefined && isCalledBad(each.toLowerCase())) ??
    above?.text ??
    '';
  return { before: before ?? '', after: before === undefined ? (own ?? '') : rest, label };
}

const isSample = oncePer(({ language, isShell, lead, segments }: Part): boolean => {
  if (language === undefined || isShell) return false;
  const lines = segments();
  const isTree = lines.some(({ under }) => under !== undefined);
  return (
    (!isTree && lines[0]?.setting === 'shell' && SAMPLE.test(lead)) ||
    lines.some(({ text }) => COMMIT_SUBJECT.test(text))
  );
});

const wordingIn = (part: Part, at: Span): Pick<Wording, 'before' | 'after' | 'label'> =>
  part.language === undefined ? proseWording(part, at) : fenceWording(part, at);

export function recallsPast(part: Part, at: Span): boolean {
  const { before, after } = wordingIn(part, at);
  return speaksOfPast(`${before} ${after}`.toLowerCase());
}

export function roleIn(part: Part, at: Span, { isHandoff, isPage }: DocumentOptions): Role {
  // A handoff's newest entry is dated too, and its reader says which that is.
  if (!isHandoff && part.headings.some((heading) => headsRecord(heading.toLowerCase()))) return 'history';
  const segment = part.segments()[indexAt(part.segments(), at.start)];
  if (isSample(part) || (segment?.setting === 'code' && COMMIT_SUBJECT.test(segment.text))) return 'example';
  const { before, after, label } = wordingIn(part, at);
  if (isPage && startsRecord(maskedOf(part).slice(0, LOOK_AROUND).toLowerCase())) return 'history';
  // An optional file need not exist, but an optional setting must.
  const isPath = /[./]/.test(segment?.text.slice(at.start - segment.start, at.end - segment.start + 1) ?? '');
  if (isPath && isCalledOptional(after.toLowerCase())) return 'plan';
  const role = roleByWording({
    before: before.toLowerCase(),
    after: after.toLowerCase(),
    label: label.toLowerCase(),
    lead: part.lead.toLowerCase(),
    heading: part.headings.at(-1)?.toLowerCase() ?? '',
  });
  return role ?? (segment?.setting === 'source' ? 'illustration' : 'instruction');
}
