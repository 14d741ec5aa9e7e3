// A file, read once for every kind of claim.
import type { Repo } from '../model/repo.js';
import { lazy, oncePer } from '../text/lazy.js';
import { indexAt, type Line, linesOf, type Span } from '../text/lines.js';
import { mention } from '../text/phrases.js';
import type { Command } from './read/commands.js';
import type { Role } from './read/wording.js';
import type { Part } from './read/segments.js';
import { CHECKED_PART, checkedPart, type ClaimSubject, type DocumentOptions } from './subject.js';

/** A reason may follow the name. */
const IGNORE_MARKER = /<!--\s*handoff-gate-ignore(?:[\s:][^>]{0,300})?-->/;

const isMarked = oncePer((line: Line) => IGNORE_MARKER.test(line.text));

const spanAt = <T extends Span>(spans: readonly T[], offset: number): T | undefined => {
  const span = spans[indexAt(spans, offset)];
  return span && offset <= span.end ? span : undefined;
};

const STATED_ROOT = /(?<=\brelative\sto\s(?:the\s)?`)[\w./-]{1,200}(?=`)/g;
const NAMED_DIRECTORY = /(?<=[`(])[\w.-][\w./-]{0,200}(?=\/[`)])/g;
const MAX_ROOTS = 4;
/** An agent has read these before it opens a page, so what they say of paths holds there too. */
const ROOT_GUIDES = ['AGENTS.md', 'CLAUDE.md'];

interface Parsed {
  readonly roots: () => readonly string[];
  readonly parts: readonly Part[];
  readonly lines: () => readonly Line[];
  readonly commandsIn: (part: Part) => readonly Command[];
  readonly roleIn: (part: Part, at: Span, options: DocumentOptions) => Role;
  readonly recallsPast?: (part: Part, at: Span) => boolean;
}

async function parsed({ file, run, document }: ClaimSubject, text: string): Promise<Parsed> {
  if (document.syntax === 'none')
    return {
      parts: [],
      roots: () => [],
      lines: lazy(() => [...linesOf(text)]),
      commandsIn: () => [],
      roleIn: () => 'ignored',
    };
  const checked = checkedPart(text);
  if (checked !== text) run.note(`${mention(file.path)} was checked for untrue lines only in its ${CHECKED_PART}.`);
  const lines = lazy(() => [...linesOf(checked)]);
  // Most commits parse no file, and are spared loading the readers.
  const { partsOf } = await import('./read/segments.js');
  const { commandsIn } = await import('./read/commands.js');
  const { recallsPast, roleIn } = await import('./read/roles.js');
  const parts = await partsOf(checked, document);
  const guides = document.isPage ? await Promise.all(ROOT_GUIDES.map((path) => run.repo.read(path))) : [];
  const stated = [checked, ...guides.map((guide) => guide?.text ?? '')];
  const roots = lazy(() => [...new Set(stated.flatMap((each) => each.match(STATED_ROOT) ?? []))].slice(0, MAX_ROOTS));
  return { parts, roots, lines, roleIn, recallsPast, commandsIn: oncePer((part: Part) => commandsIn(text, part)) };
}

const parsedOnce = oncePer((subject: ClaimSubject) => parsed(subject, subject.file.text));

/** How many characters around a claim are read with it. */
const NEAR = 300;

export class Document {
  readonly path: string;
  readonly options: DocumentOptions;
  readonly repo: Repo;

  private constructor(
    readonly subject: ClaimSubject,
    readonly text: string,
    /** Those that may hold a claim that matters. */
    readonly parts: readonly Part[],
    private readonly whole: Parsed,
  ) {
    this.path = subject.file.path;
    this.options = subject.document;
    this.repo = subject.run.repo;
  }

  /** `text` is the file's, or an edited copy. */
  static async read(
    subject: ClaimSubject,
    text: string,
    isWanted: (part: Span) => boolean = () => true,
  ): Promise<Document> {
    const whole = await (text === subject.file.text ? parsedOnce(subject) : parsed(subject, text));
    return new Document(subject, text, whole.parts.filter(isWanted), whole);
  }

  /** All the parts under these headings, wanted or not. */
  readonly sectionOf = oncePer(
    (headings: Part['headings']) =>
      new Document(
        this.subject,
        this.text,
        this.whole.parts.filter((part) => part.headings === headings),
        this.whole,
      ),
  );

  /** It is a copy with fixes applied. */
  get isEdited(): boolean {
    return this.text !== this.subject.file.text;
  }

  commandsIn(part: Part): readonly Command[] {
    return this.whole.commandsIn(part);
  }

  commandAt(part: Part, offset: number): Command | undefined {
    return spanAt(this.commandsIn(part), offset);
  }

  lineAt(offset: number): Line {
    const lines = this.whole.lines();
    return lines[indexAt(lines, offset)] ?? { start: 0, end: 0, text: '' };
  }

  /** The line, or in a packet the item. */
  unitAt(offset: number): Span {
    return spanAt(this.options.passages ?? [], offset) ?? this.lineAt(offset);
  }

  /** By the marker, or by standing outside what counts in a handoff. */
  isIgnored({ start }: Span): boolean {
    const { passages, current } = this.options;
    if ([passages, current].some((spans) => spans && !spanAt(spans, start))) return true;
    const part = spanAt(this.whole.parts, start);
    // A fence can hold no comment, so a marker above it covers it all.
    return this.hasMarker(start) || (part?.language !== undefined && this.hasMarker(part.start));
  }

  roleAt(at: Span): Role {
    const part = spanAt(this.whole.parts, at.start);
    if (!part || !spanAt(part.segments(), at.start) || this.isIgnored(at)) return 'ignored';
    const isSample = spanAt(this.commandAt(part, at.start)?.samples ?? [], at.start) !== undefined;
    return isSample ? 'example' : this.whole.roleIn(part, at, this.options);
  }

  /** Whether any of the words around it speak of the past. */
  recallsPast(at: Span): boolean {
    const part = spanAt(this.whole.parts, at.start);
    return part !== undefined && this.whole.recallsPast?.(part, at) === true;
  }

  /** The directories that the file says its paths start in, and those that a part's headings or lead name. */
  directoriesAbove({ headings, lead }: Part): string[] {
    const named = [...headings, lead].join(' ').match(NAMED_DIRECTORY) ?? [];
    return [...this.whole.roots(), ...named];
  }

  /** Its line, with the line that introduces it, its nearest headings and the file's stated roots. These may say where a thing is. */
  surroundingsOf(at: Span): string {
    const { lead = '', headings = [] } = spanAt(this.whole.parts, at.start) ?? {};
    const roots = this.whole.roots().map((root) => `${root}/`);
    return [...roots, ...headings.slice(-2), lead, this.restOfLine(at)].join('\n');
  }

  /** Whether other words on the same line are `name`, as in "rename a to b". */
  isNamedNear(at: Span, name: string): boolean {
    const words = this.restOfLine(at).split(/[^\w./@:-]+/);
    return words.some((word) => word.replace(/^\.\/|[/.:]+$/g, '') === name);
  }

  private restOfLine({ start, end }: Span): string {
    const line = this.lineAt(start);
    return `${this.text.slice(Math.max(line.start, start - NEAR), start)} ${this.text.slice(end, Math.min(line.end, end + NEAR))}`;
  }

  private hasMarker(offset: number): boolean {
    const lines = this.whole.lines();
    const index = indexAt(lines, offset);
    const [further, above, line] = [lines[index - 2], lines[index - 1], lines[index]];
    if ([above, line].some((each) => each && isMarked(each))) return true;
    // A formatter puts a blank line under a comment that stands alone.
    if (!further || !above || !isMarked(further)) return false;
    return above.text.trim() === '' && further.text.replace(IGNORE_MARKER, '').trim() === '';
  }
}
