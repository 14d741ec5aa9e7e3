// Carries another tool's handoff over. It adds nothing of its own, and what has no field becomes an extra one.
import type { Span } from '../../../text/lines.js';
import { answersIn } from '../freeform/meaning/answers.js';
import { passagesOf, titleSectionOf } from '../freeform/meaning/passages.js';
import { allSections, type Item, type Outline, type Section } from '../freeform/outline.js';
import { type Field, fieldOf, isListField } from '../read/fields.js';
import { meaningOf } from '../read/synonyms.js';
import { parseTime, timeLengthAt } from '../read/time.js';
import { carriedFrom, wholeTextOf } from './carry.js';
import type { Draft, Extra } from './compose.js';

export interface Conversion {
  readonly draft: Draft;
  readonly extras: readonly Extra[];
}

const MAX_CONTEXT = 200;

function timeIn({ items }: Section): string | undefined {
  const text = items[0]?.text.replace(/[`*]/g, '').trim() ?? '';
  const time = text.slice(0, timeLengthAt(text));
  return 'time' in parseTime(time) ? time : undefined;
}

function meantField(section: Section): Field | undefined {
  const field = meaningOf(section.title)?.field ?? section.field;
  if (field === 'resume_token') return field;
  if (field === 'updated_at') return timeIn(section) ? field : undefined;
  // A bare number, as in "task": 2, counts something and describes nothing.
  return typeof section.value === 'number' || typeof section.value === 'boolean' ? undefined : field;
}

const rankOf = ({ title, topics }: Section): number =>
  (topics[0] === 'summary' || topics[0] === 'resume' ? 1000 : 0) + (meaningOf(title)?.rank ?? 100);

const isEmpty = (section: Section): boolean => allSections([section]).every(({ items }) => items.length === 0);

/** The token is not carried over: it may be used, and another tool's may be a credential. Words about it are. */
const isToken = ({ text }: Item): boolean => /^(?:Bearer )?\S*$/.test(text.trim());

/** "Next steps" says no more than its field does. "Next steps: only after the review" does. */
const saysMore = (title: string): boolean => /[:：(（—–]| - /.test(title) || title.split(' ').length > 4;

/** After a value, a comment needs its line: in `next: Merge PR #12`, the number is one. */
function commentAt(text: string, { start, end }: Span): string {
  const before =
    text
      .slice(Math.max(0, start - MAX_CONTEXT), start)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  return ((/token/i.test(before) ? '' : before) + text.slice(start, end)).trim();
}

/** Of the newest session. A list takes every section that means it, and any other field only the best. */
function chooseSources(outline: Outline): Map<Section, Field> {
  const title = titleSectionOf(outline);
  const current = passagesOf(outline).filter(
    ({ age, section }) => age === 0 && !(section === title && title.sections.length > 0),
  );
  const ranked = current.toSorted(
    (a, b) => Number(a.isLabel) - Number(b.isLabel) || rankOf(a.section) - rankOf(b.section),
  );
  const chosen = new Map<Section, Field>();
  const taken = new Set<Field>();
  for (const { section, isLabel } of ranked) {
    const field = meantField(section);
    if (!field) continue;
    const takesAll = (isListField(field) && !isLabel) || field === 'resume_token';
    if (!takesAll && (taken.has(field) || isEmpty(section))) continue;
    chosen.set(section, field);
    taken.add(field);
  }
  return chosen;
}

class Converter {
  readonly draft: Partial<Record<Field, string[]>> = {};
  readonly extras: Extra[] = [];
  /** Headings and table heads whose words are in no field. */
  readonly headings: string[] = [];
  private readonly keyCounts = new Map<string, number>();

  constructor(
    private readonly sources: ReadonlyMap<Section, Field>,
    private readonly title: Section | undefined,
  ) {}

  /** `above` is the field that an enclosing section stands for. */
  visit(section: Section, above?: Field): void {
    const own = this.sources.get(section);
    // "In progress" under "Progress" is not completed work.
    const isOtherTopic = above === 'completed' && section.topics.includes('plan');
    const field = own ?? (isOtherTopic ? undefined : above);
    const isTakenApart =
      section === this.title || allSections(section.sections).some((inner) => this.sources.has(inner));
    const { title, items, value } = section;
    if (field === 'resume_token') {
      this.keep({ ...section, items: items.filter((item) => !isToken(item)), value: undefined }, false);
      return;
    }
    if (field) {
      this.fill(field, section, own ? '' : `${title} – `);
      if (own ? value === undefined && saysMore(title) : items.length === 0) this.headings.push(title);
      this.headings.push(...items.filter(({ kind }) => kind === 'table-head').map(({ text }) => text));
      if (field === 'updated_at' && items.map(({ text }) => text).join() !== timeIn(section)) this.keep(section);
    } else this.keep(isTakenApart ? { ...section, sections: [], value: undefined } : section);
    if (field ?? isTakenApart) for (const inner of section.sections) this.visit(inner, field);
  }

  fill(field: Field, section: Section, prefix = ''): void {
    if (field === 'resume_token') return;
    if (field === 'updated_at') this.draft.updated_at ??= [timeIn(section) ?? ''];
    if (field === 'updated_at') return;
    if (isListField(field) && Array.isArray(section.value) && section.value.length === 0) this.draft[field] ??= [];
    for (const { text, state } of carriedFrom(section.items)) {
      const isOpen = state === 'open' && field === 'completed';
      const isDone = state === 'done' && (field === 'unresolved' || field === 'next_action');
      (this.draft[isOpen ? 'unresolved' : isDone ? 'completed' : field] ??= []).push(prefix + text);
    }
  }

  addExtra(title: string, texts: readonly string[], value?: unknown): void {
    const name = fieldOf(title.replace(/[^\w -]/g, '')) ? `other ${title}` : title || 'notes';
    const count = (this.keyCounts.get(name) ?? 0) + 1;
    this.keyCounts.set(name, count);
    this.extras.push({ key: count === 1 ? name : `${name} ${count}`, texts, value });
  }

  private keep(section: Section, needsTitle = true): void {
    const { title, value, topics, items } = section;
    const texts = wholeTextOf(section);
    if (texts.length > 0 || value !== undefined) this.addExtra(title, texts, value);
    else if (needsTitle && !/^\W*hand-?o(?:ff|ver)\W*$/i.test(title)) this.headings.push(title);
    if (topics.includes('state') || topics.includes('plan')) {
      const marked = items.filter(({ state }) => state !== undefined);
      this.fill('completed', { ...section, items: marked, value: undefined });
    }
  }
}

export function convertHandoff(outline: Outline, text: string): Conversion {
  const sources = chooseSources(outline);
  const converter = new Converter(sources, titleSectionOf(outline));
  for (const section of outline.sections) converter.visit(section);
  // A label is inside an item, so it is on no walk of the sections.
  const sections = new Set(allSections(outline.sections));
  for (const [label, field] of sources) if (!sections.has(label)) converter.fill(field, label);
  const comments = (outline.comments ?? []).map((span) => commentAt(text, span));
  for (const [name, texts] of Object.entries({ headings: converter.headings, comments })) {
    if (texts.length > 0) converter.addExtra(name, texts);
  }

  // A list that the source gives as empty says that there is nothing.
  const lists = Object.entries(converter.draft).map(
    ([field, texts]) => [field, texts.length > 0 ? [...new Set(texts)] : ['none']] as const,
  );
  const next = answersIn(outline).nextAction?.text;
  return {
    draft: { ...(next ? { next_action: [next] } : {}), ...Object.fromEntries(lists) },
    extras: converter.extras,
  };
}
