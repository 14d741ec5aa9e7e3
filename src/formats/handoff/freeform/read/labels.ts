// "**Next:** deploy" inside a section works as a heading does.
import { linesOf } from '../../../../text/lines.js';
import { withState } from '../meaning/state.js';
import { topicsOf } from '../meaning/topics.js';
import { type Item, type Section, sectionOf } from '../outline.js';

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
    const title = words.replaceAll('**', '').trim();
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
  const lines = [...linesOf(item.text)].slice(0, item.kind === 'paragraph' ? undefined : 1);
  const labels = lines.flatMap(({ start, text }) => {
    const label = labelOf(text);
    return label ? { ...label, start } : [];
  });
  return labels.flatMap(({ title, start, length }, index) => {
    if (topicsOf(title).length === 0) return [];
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

/** The labels that mean something, each as a section. Their text is also in `items`. */
export function labelsIn(items: readonly Item[]): Section[] {
  return items.flatMap((item, index) =>
    item.state === 'done' ||
    item.text !== item.gist ||
    (item.kind !== 'paragraph' && item.kind !== 'bullet' && item.kind !== 'value')
      ? []
      : [...labelsInItem(item, () => following(items, index)), ...labelsIn(item.children)],
  );
}
