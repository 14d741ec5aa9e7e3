// A path in an example, or one that the reader is told to make or delete, need not exist.
import type { Span } from '../../text/lines.js';
import type { PathMention } from './paths.js';
import type { Segment } from './segments.js';

const FOR_EXAMPLE = [
  /\b(?:e\.g\.?|eg\.|for (?:example|instance)|example(?: \w+)?\**:)/,
  /\b(?:z\. ?B\.|zum Beispiel|p\. ?e[jx]\.|par exemple|por (?:ejemplo|exemplo)|ad esempio)|например/,
  // After another ideograph, 例 ends a word such as "instance" or "test case".
  /(?<![\u4e00-\u9fff])例\**[:：]|例えば|たとえば|例如|比如|[，（]如[ ：]|(?<![\uac00-\ud7a3])예(?:시?\**:|를 들)/,
];
/** Up to the end of the sentence, or of the brackets around it. */
const SAME_SENTENCE = /(?:[^.;()|。；（）]|\.(?=\S)|\([^()]*\)|（[^（）]*）)*$/;
const AFTER_EXAMPLE = new RegExp(
  `(?:${FOR_EXAMPLE.map(({ source }) => source).join('|')})${SAME_SENTENCE.source}`,
  'i',
);
const AFTER_MAKING =
  /\b(?:creates?|generates?|(?:write|writes|save|saves|output|outputs)(?: \w+){0,3} (?:to|as))(?: (?:a|an|the|new|file))*[\s:*`]*(?:\.?\/)?$/i;

const MAKES_ALL = /(?:^|[\s(])(?:mkdir|touch|rm|rmdir|mv|tee|del|unlink)\s[^;&|]*$/;
const MAKES_NEXT = /(?:[^-=]>|^>|\s-o|\s--out(?:put)?(?:-?(?:file|dir))?)[\s=]*["']?(?:\.\/)?$/;
const MAKES_LAST = /(?:^|[\s(])(?:cp|ln|git clone)\s[^;&|]*\s["']?(?:\.\/)?$/;

const LOOK_BACK = 200;

/** Whether the command that the mention is in creates or deletes it. */
export function isMadeByCommand({ at }: PathMention, { text, start, setting }: Segment): boolean {
  if (setting !== 'code' && setting !== 'shell') return false;
  const before = text.slice(Math.max(0, at.start - start - LOOK_BACK), at.start - start);
  const isLast = /^\/?["']?\s*(?:$|[;&|#])/.test(text.slice(at.end - start, at.end - start + LOOK_BACK));
  return MAKES_ALL.test(before) || MAKES_NEXT.test(before) || (isLast && MAKES_LAST.test(before));
}

/** Whether the words before `offset` on its line make what stands there an example, or something to be written. */
export function isHypothetical(text: string, line: Span, offset: number): boolean {
  const before = text.slice(Math.max(line.start, offset - LOOK_BACK), offset);
  return AFTER_EXAMPLE.test(before) || AFTER_MAKING.test(before);
}

const MODEL_LAYOUT =
  /\b(?:recommended|suggested|typical|example|sample)(?: \w+){0,2} (?:layout|structure|tree)\b.*\s*$/i;

/** Whether the line above a fence offers its tree as a model, and not as a picture of this repository. */
export const isModelLayout = (text: string, fence: Span): boolean =>
  MODEL_LAYOUT.test(text.slice(Math.max(0, fence.start - LOOK_BACK), fence.start));
