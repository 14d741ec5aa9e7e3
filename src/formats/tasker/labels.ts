import { lazy } from '../../text/lazy.js';
import { actionNames } from './catalog/index.js';

export interface NamedAction {
  readonly code: number;
  readonly name: string;
}

/** Without the "(Experimental)" or "v2" that people leave out. */
export const nameWords = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\([^()]*\)|\bv\d\b/g, '')
    .split(/[^a-z0-9]+/)
    .filter(Boolean);

const MAX_LABEL_LENGTH = 48;
const MAX_EXTRA_WORDS = 2;

const byWords = lazy(() => new Map(actionNames().map((action) => [nameWords(action.name).join(' '), action])));

/** The action whose name is the whole label. */
export const actionLabelled = (label: string): NamedAction | undefined =>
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
  return forms.map((form) => byWords().get(form.join(' '))).find(Boolean);
}
