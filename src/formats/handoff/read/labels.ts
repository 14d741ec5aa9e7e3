// "**Next:** deploy" inside a section works as a heading does.
import { linesOf } from '../../../text/lines.js';
import { isStruckOut, withState } from './done.js';
import { type Item, type Section, sectionOf } from './outline.js';
import { topicsOf } from './topics.js';

const LABELS = [
  // **Next — deploy.**
  /^[^\w*]{0,4}(\*\*[^*:：]{1,40}?) [-—–→]+(?= )/,
  // **Next step.** Deploy, **Next** — deploy, or a whole line in bold
  /^[^\w*]{0,4}\*\*([^*:：]{1,60})(?:[.。?]\*\*|\*\* ?(?:[-—–→]+(?= )|$))/,
  // Next: deploy
  /^([^:：`|]{1,60})(?::(?:\*\*|__)?(?=\s|$)|：(?:\*\*)?)/,
  // NEXT STEPS
  /^([A-Z][A-Z ']{3,40})$/,
];
const MAX_LABEL_WORDS = 7;

function labelOf(line: string): { title: string; length: number } | undefined {
  const labels = LABELS.flatMap((pattern) => {
    const [whole = '', words = ''] = pattern.exec(line) ?? [];
    // In "It works. Next: deploy", the sentence before is no part of the label.
    const title = words
      .replaceAll('**', '')
      .replace(/^.*[a-z)]\. (?=[A-Z])/, '')
      .trim();
    return title && title.split(' ').length <= MAX_LABEL_WORDS ? { title, length: whole.length } : [];
  });
  return labels.find(({ title }) => labels.length === 1 || topicsOf(title).length > 0) ?? labels[0];
}

/** The list, table or paragraph that comes after the item at `index`. */
function following(items: readonly Item[], index: number): Item[] {
  if (items[index]?.kind !== 'paragraph') return [];
  let end = index + 1;
  while (end < items.length && items[end]?.kind !== 'paragraph') end += 1;
  return items.slice(index + 1, Math.max(end, index + 2));
}

function labelsInItem(item: Item, after: () => readonly Item[]): Section[] {
  const lines = [...linesOf(item.kind === 'paragraph' ? item.text : item.text.split('\n', 1).join(''))];
  const labels = lines.flatMap(({ start, text }) => {
    const label = labelOf(text);
    return label ? { ...label, start } : [];
  });
  return labels.flatMap(({ title, start, length }, index) => {
    const [topic] = topicsOf(title);
    // A mark of done is about its own line, and a goal that was reached is still the goal.
    if (!topic || (item.state === 'done' && start === 0 && topic !== 'goal')) return [];
    const next = labels[index + 1];
    // In "**Next: deploy**", the bold that the label opens ends in the text after it.
    const opensBold = item.text.slice(start, start + length).split('**').length === 2;
    const rest = (opensBold ? '**' : '') + item.text.slice(start + length, next?.start).trim();
    const isOnlyList = item.children.length > 0 && lines[0]?.text.length === length;
    const own: Item[] = rest && !isOnlyList ? [{ ...item, ...withState(rest), children: [] }] : [];
    const leadsOn = !next && (own.length === 0 || /[:：]\**$/.test(rest));
    const more = isOnlyList ? item.children : leadsOn ? after() : [];
    return sectionOf(title, { start: item.start, end: item.start }, [...own, ...more]);
  });
}

const mayHaveLabels = ({ kind, text, gist }: Item): boolean =>
  text === gist && (kind === 'paragraph' || kind === 'bullet' || kind === 'value');

/** The labels that mean something, each as a section. Their text is also in `items`. */
export function labelsIn(items: readonly Item[]): Section[] {
  return items.flatMap((item, index) => {
    if (!mayHaveLabels(item) || isStruckOut(item.text)) return [];
    const own = labelsInItem(item, () => following(items, index));
    return item.state === 'done' ? own : [...own, ...labelsIn(item.children)];
  });
}
