// Converts another tool's handoff. It adds nothing of its own, and what has no field becomes an extra one.
import { type Span, textAt } from '../../../text/lines.js';
import { answersIn } from '../freeform/answers.js';
import { type Field, fieldOf, isListField, meaningOf } from '../packet/fields.js';
import type { ItemState } from '../read/done.js';
import { allSections, type Item, type Outline, type Section } from '../read/outline.js';
import { passagesOf, titleSectionOf } from '../read/passages.js';
import { parseTime, timeLengthAt } from '../read/time.js';
import type { Topic } from '../wording/phrases.js';
import type { Draft, Extra } from './compose.js';

interface Carried {
  readonly text: string;
  readonly state: ItemState | undefined;
}

/** Joins lines that were only wrapped. Nested lists keep theirs, and code also keeps its fence. */
function textOf({ kind, text, gist, annotated }: Item): string {
  if (kind === 'code') return /^ {0,3}(?:```|~~~)/.test(text) ? text.trim() : gist;
  if (kind === 'value') return annotated ?? gist;
  const isWrapped = (kind === 'paragraph' || kind === 'bullet') && !/^[ \t]*(?:```|~~~)/m.test(gist);
  return isWrapped ? gist.replace(/\n(?![ \t]*(?:[-*+]|\d+[.)]) )[ \t]*/g, ' ') : gist;
}

const hasOpenWork = ({ children }: Item): boolean =>
  children.some((child) => child.state === 'open' || hasOpenWork(child));

/** An item is taken apart if an unticked box is nested in it, so that the box stays open work. */
function carried(item: Item): Carried[] {
  const text = textOf(item);
  if (item.state === 'open' || !hasOpenWork(item)) return [{ text, state: item.state }];
  const own = text.split(/\n(?=[ \t]*(?:[-*+]|\d+[.)]) )/, 1).join('');
  const parts = item.children.flatMap(carried).map((part) => ({ ...part, text: `${own} – ${part.text}` }));
  return item.state === 'done' ? [{ text: own, state: 'done' }, ...parts] : parts;
}

/** "Run these:" belongs to what follows it, and code to the step above it. */
function carriedFrom(items: readonly Item[]): Carried[] {
  const result: Carried[] = [];
  let lead = '';
  for (const [index, item] of items.entries()) {
    if (item.kind === 'table-head') continue;
    if (item.kind === 'paragraph' && /[:：][*_]{0,2}$/.test(item.gist) && index < items.length - 1) {
      lead += `${textOf(item)} `;
      continue;
    }
    const step = result.at(-1);
    if (item.kind === 'code' && lead === '' && step && items[index - 1]?.kind !== 'row') {
      result[result.length - 1] = { ...step, text: `${step.text}\n${textOf(item)}` };
      continue;
    }
    const opening = item.kind === 'code' ? lead.replace(/ $/, '\n') : lead;
    result.push(
      ...carried(item).map((part, position) => (position === 0 ? { ...part, text: opening + part.text } : part)),
    );
    lead = '';
  }
  return lead === '' ? result : [...result, { text: lead.trimEnd(), state: undefined }];
}

const BOXES = { open: '[ ] ', done: '[x] ' };

/** All of a section, for a field of its own. */
function wholeTextOf({ items, sections }: Pick<Section, 'items' | 'sections'>): string[] {
  const own = items.map(
    (item) =>
      (item.kind === 'bullet' && item.state ? BOXES[item.state] : '') +
      (item.kind === 'value' ? item.text : textOf(item)),
  );
  const below = sections.flatMap((inner) => {
    const texts = wholeTextOf(inner);
    return texts.length > 0 ? texts.map((text) => `${inner.title}: ${text}`) : inner.title;
  });
  return [...own, ...below];
}

export interface Conversion {
  readonly draft: Draft;
  readonly extras: readonly Extra[];
}

const FIELD_OF: Readonly<Partial<Record<Topic, Field>>> = {
  first: 'next_action',
  next: 'next_action',
  session: 'next_action',
  resume: 'next_action',
  todo: 'unresolved',
  blockers: 'unresolved',
  problems: 'unresolved',
  goal: 'objective',
  summary: 'objective',
  completed: 'completed',
  assumptions: 'assumptions',
  risks: 'risks',
  time: 'updated_at',
};

const MAX_CONTEXT = 200;

function timeIn({ items }: Section): string | undefined {
  const text = items[0]?.text.replace(/[`*]/g, '').trim() ?? '';
  const time = text.slice(0, timeLengthAt(text));
  return 'time' in parseTime(time) ? time : undefined;
}

function meantField(section: Section): Field | undefined {
  const field = meaningOf(section.title)?.field ?? (section.topics[0] && FIELD_OF[section.topics[0]]);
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
  for (const section of outline.sections()) converter.visit(section);
  // A label is inside an item, so it is on no walk of the sections.
  const sections = new Set(allSections(outline.sections()));
  for (const [label, field] of sources) if (!sections.has(label)) converter.fill(field, label);
  const comments = outline
    .comments()
    .map((span) => (text.startsWith('<', span.start) ? textAt(text, span) : commentAt(text, span)));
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
