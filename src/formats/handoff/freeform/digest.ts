// What a free-form handoff tells whoever takes over.
import type { Handoff, HandoffSection } from '../../../model/handoff.js';
import { type Span, textAt } from '../../../text/lines.js';
import type { Item, Outline } from '../read/outline.js';
import { currentSpans, type Passage, passagesOf } from '../read/passages.js';
import type { Topic } from '../wording/phrases.js';
import { branchInOpening, declaredOver, gitMentions, openingOf } from '../work-state.js';
import type { StatedAnswers } from './answers.js';

/** After the next step and the opening, these get room in this order. Undefined is a title that means nothing known. */
const MOST_USEFUL_FIRST: readonly (Topic | undefined)[] = [
  ...(['first', 'next', 'blockers', 'state', 'problems', 'risks', 'session', 'todo', 'resume', 'goal'] as const),
  ...(['summary', 'branch', 'time', 'assumptions', 'plan', 'completed', undefined, 'reference', 'past'] as const),
];

const BEFORE_STEP = 1000;

const holds = (outer: Span, inner: Span | undefined): boolean =>
  inner !== undefined && outer.start <= inner.start && inner.start < outer.end;

/** The newest session in the file's own order. The steps before the next one, which are done, are left out. */
function sectionsToQuote(outline: Outline, text: string, nextStep: Span | undefined): HandoffSection[] {
  const written = (item: Item): string => (item.kind === 'value' ? `- ${item.text}` : textAt(text, item).trimEnd());
  const passages = passagesOf(outline).filter(({ isLabel, age }) => !isLabel && age === 0);
  const opening = passages.find(({ section }) => section.value === undefined && section.items.length > 0);
  const rankOf = (passage: Passage): number =>
    passage === opening ? -1 : MOST_USEFUL_FIRST.indexOf(passage.section.topics[0] ?? passage.under[0]);
  let above: string[] = [];
  return passages.flatMap((passage): HandoffSection | [] => {
    const { title, at, items, value } = passage.section;
    above.push(value === undefined ? textAt(text, at).trim() : `${title}:`);
    const step = holds(at, nextStep) ? 0 : items.findIndex((item) => holds(item, nextStep));
    // A heading with no text of its own is shown above the first section under it.
    if (items.length === 0 && step === -1 && passage.section.sections.length > 0) return [];
    const [titles, shown] = [
      above.filter(Boolean),
      items.filter((item, index) => index >= step || item.state !== 'done'),
    ];
    above = [];
    const rank = step === -1 ? rankOf(passage) : -2;
    if (shown.length === 0) return { title: '', items: titles.length > 0 ? [titles.join('\n')] : [], rank };
    // So that the step is not cut off, only so much of what comes before it is kept.
    const before =
      step === -1
        ? []
        : shown.slice(
            0,
            shown.findIndex((item) => item === items[step]),
          );
    const kept = before.filter(({ end }) => end - at.end < BEFORE_STEP);
    const gap = kept.length < before.length ? ['[…]'] : [];
    return {
      title: titles.join('\n'),
      items: [...kept.map(written), ...gap, ...shown.slice(before.length).map(written)],
      rank,
    };
  });
}

export function handoffOf(
  path: string,
  text: string,
  outline: Outline,
  { branch: labelled, nextAction }: StatedAnswers,
): Handoff {
  const isData = outline.form === 'json' || outline.form === 'yaml';
  const status = outline.sections().find(({ title }) => /^status$/i.test(title))?.items[0]?.text ?? '';
  const opening = isData ? `status: ${status}` : openingOf(text);
  const branch = labelled ?? branchInOpening(opening);
  const current = currentSpans(outline, text.length).map((span) => textAt(text, span));
  return {
    path,
    kind: 'freeform',
    text,
    branch,
    declaredOver: declaredOver(opening),
    mentions: gitMentions(current.join('\n'), branch, nextAction?.text),
    sections: sectionsToQuote(outline, text, nextAction?.at),
  };
}
