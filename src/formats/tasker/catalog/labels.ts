import { lazy } from '../../../text/lazy.js';
import { actionNames, CODE } from './index.js';

export interface NamedAction {
  readonly code: number;
  readonly name: string;
}

/** Without the "(Experimental)" or "v2" that people leave out. */
const nameWords = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\([^()]*\)|\bv\d\b/g, '')
    .split(/[^a-z0-9\u00c0-\uffff]+/)
    .filter(Boolean);

const MAX_LABEL_LENGTH = 48;
const MAX_EXTRA_WORDS = 2;

/** Names of actions that also open many labels which mean something else. */
const EVERYDAY_PHRASE = /^turn (?:on|off)$/;

const byWords = lazy(() => new Map(actionNames().map((action) => [nameWords(action.name).join(' '), action])));

/** The action whose name is the whole label. */
const actionLabelled = (label: string): NamedAction | undefined =>
  label.length > MAX_LABEL_LENGTH ? undefined : byWords().get(nameWords(label).join(' '));

/** Also an action whose name is the label less a word or two: "Get GPS Location" is Get Location. */
export function actionSuggestedBy(label: string): NamedAction | undefined {
  if (label.length > MAX_LABEL_LENGTH) return undefined;
  const words = nameWords(label);
  let forms = [words];
  for (let dropped = 0; dropped < MAX_EXTRA_WORDS && words.length <= 6; dropped += 1) {
    const shorter = forms.filter((form) => form.length === words.length - dropped && form.length > 2);
    forms = forms.concat(shorter.flatMap((form) => form.map((_, index) => form.toSpliced(index, 1))));
  }
  const names = forms.map((form) => form.join(' ')).filter((name, index) => index === 0 || !EVERYDAY_PHRASE.test(name));
  return names.map((name) => byWords().get(name)).find(Boolean);
}

/** Their labels say what they stand for, or are a Goto's target. */
const FREELY_LABELLED = new Set<number>([CODE.anchor, CODE.performTask]);
/** Their labels usually describe a purpose: blocks, variables, messages, buttons, settings, shell and scripts. */
const GENERAL_PURPOSE = new Set<number>([
  37, 38, 39, 40, 43, 123, 126, 129, 131, 135, 137, 235, 245, 474, 547, 548, 664, 877,
]);

/** The action that a label names, if it is clearly not the one that carries the label. */
export function otherActionLabelled(label: string, own: NamedAction): NamedAction | undefined {
  if (FREELY_LABELLED.has(own.code)) return undefined;
  const exact = actionLabelled(label);
  const named = GENERAL_PURPOSE.has(own.code) ? exact : actionSuggestedBy(label);
  if (!named || named.code === own.code) return undefined;
  const [ownWords, words] = [nameWords(own.name), nameWords(label)];
  const sharesWord = ownWords.some((word) => words.includes(word));
  // One word, such as "test" or "stop", is a note or a Goto's target unless it is spelled as the action is.
  if (words.length === 1) return label === named.name && !sharesWord ? named : undefined;
  return (exact ? ownWords.join() === words.join() : sharesWord) ? undefined : named;
}
