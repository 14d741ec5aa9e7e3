// What a handoff says of the state of its own work: that it is over, and where it is in git.
import type { GitMentions } from '../../model/handoff.js';
import { linesOf } from '../../text/lines.js';

const OPENING_LENGTH = 1500;

/** Front matter, the title and what follows it, up to the first heading that is about anything but the status. */
export function openingOf(text: string): string {
  const start = text.slice(0, OPENING_LENGTH);
  const [, ...others] = start.matchAll(/^#{1,6} (?!\W*status\W*$)/gim);
  return start.slice(0, others[0]?.index);
}

const OVER =
  'superseded|archived|obsolete|outdated|out of date|deprecated|retired|stale|historical|no longer (?:current|valid|relevant|in use)|ar(?:ch|qu)ivado|obsoleto|obsolète|veraltet|archiviert';
const STATUS = '^(?:hand-?o(?:ff|ver) )?(?:status|state|estado|statut)"? ?: "?';
const OWN_NAME = 'hand-?o(?:ff|ver)|document|doc|file|notes?|plan';
/** A date, a dash or "by" may follow the word. A noun, as in "Archived orders are slow", may not. */
const WORD_END = String.raw`(?= ?(?:$|[.,;:!(—–)\]]|- |\d)| (?:by|on|as of|since|in|${OWN_NAME})\b)`;

/** Each is tried on one line of the opening, without its marks. */
const SAYS_IT_IS_OVER = [
  // "Superseded by the tracker". As a label, "Archived: the old logs" is about something else.
  String.raw`^(?:(?:note|warning|update): )?(superseded|obsolete|(?:${OVER})(?!:))${WORD_END}`,
  String.raw`${STATUS}(${OVER})\b`,
  String.raw`${STATUS}(?:fully )?(implemented|implementado)(?:$|[."]| (?:in|on|by|el|em) | ?[(—–-] ?\d)(?!.*\b(?:not|but|await|pending|needs?|ready|un\w+ed)\b)`,
  String.raw`(?<!\b(?:if|when|once|until|unless|whether) )\bthis (?:[\w-]+ )?(?:${OWN_NAME}) (?:is|was|has been) (?:now |fully )?(${OVER}|implemented)\b(?! (?:if|when|once|after)\b)`,
  // "Search handoff (archived)"
  String.raw`hand-?o(?:ff|ver).*(?:[([]|[—–-] )(${OVER}|implemented)(?:[)\]]|$| by\b| \d)`,
].map((source) => new RegExp(source, 'i'));

const SHOUTS_IT_IS_OVER = new RegExp(`^(${OVER.toUpperCase()}|IMPLEMENTED)${WORD_END}`);

/** The word with which an opening says that the handoff is over. */
export function declaredOver(opening: string): string | undefined {
  for (const { text } of linesOf(opening)) {
    // An item of a list is about a part of the work, unless it gives the status.
    if (/^\s*(?:[-*+]|\d+\.) (?!\W*status)/i.test(text)) continue;
    const line = text
      .replace(/[*_`]/g, '')
      .replace(/(^|: )[^\w"]+/g, '$1')
      .replace(/^"/, '')
      .trim();
    for (const pattern of [...SAYS_IT_IS_OVER, SHOUTS_IT_IS_OVER]) {
      const word = pattern.exec(line)?.[1];
      if (word !== undefined) return word.toLowerCase();
    }
  }
  return undefined;
}

const MAX_MENTIONS = 12;
const MAX_SEARCHED = 100_000;

const BRANCH =
  /\bbranch\W{0,4}`([\w./-]{2,100})`|`([\w./-]{2,100})`\** branch\b|\bbranch:? ([\w.-]{1,40}\/[\w./-]{0,80}\w)/gi;
const PULL_REQUEST =
  /(?:\b(?:PR|MR|pull request|merge request)[*:]{0,3} ?\**\[?[#!]?|\bmerge #|\/pull\/|\/merge_requests\/)(\d{1,6})\b(?![.-]\d)/gi;
const COMMIT =
  /(\b(?:commit|HEAD)\b[^\w\n]{1,6}(?:(?:at|is) \W{0,3})?)?(?<![\w/#.=-])([\da-f]{7,12}|[\da-f]{40})(?![\w/-]|\.\w)/gi;

const IS_PENDING =
  /\b(?:open(?:ed)?|draft|wait\w*|await\w*|pending|(?:in|for|under|needs?) review|ready|unmerged|not (?:yet )?merged|to merge)\b/i;
const GETS_IT_MERGED =
  /\b(?:merg(?:e|ing)|land|approve|review|get \S+(?: \S+)? merged|(?:open|create|raise|submit) (?:a|the))\b/i;
const NAMES_OWN_WORK =
  /\b(?:PR|MR|pull request|merge request|(?:this|the) branch)\b|\b(?:in)?to `?(?:main|master)\b|\bmerge(?: it| #\d+)?\W*$/i;
/** "After the merge, deploy" is a step for the time that has now come. */
const LOOKS_PAST_MERGE = /^\W*(?:after|once|when)\b/i;

const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap((found) => found.slice(1).find(Boolean) ?? []);

const firstFew = <T>(values: readonly T[]): T[] => [...new Set(values)].slice(0, MAX_MENTIONS);

const withoutRemote = (branch: string): string => branch.replace(/^origin\//, '');

/** The branch that an opening such as "Work is on branch `search`" names. */
export const branchInOpening = (opening: string): string | undefined =>
  /\b(?:on|in) (?:the )?branch \**`([\w./-]{2,100})`/i.exec(opening)?.[1];

/** `text` is the part that speaks of the present. */
export function gitMentions(text: string, branch: string | undefined, nextAction = ''): GitMentions {
  const searched = text.slice(0, MAX_SEARCHED);
  const branches = firstFew(
    [...(branch === undefined ? [] : [branch]), ...namesIn(searched, BRANCH)].map(withoutRemote),
  );
  const [firstStep = ''] = nextAction.slice(0, 300).split(/\n|[.;] /, 1);
  const namesBranch = (line: string): boolean => branch !== undefined && line.includes(branch);
  const awaitsMerge =
    GETS_IT_MERGED.test(firstStep) &&
    !LOOKS_PAST_MERGE.test(firstStep) &&
    (NAMES_OWN_WORK.test(firstStep) || namesBranch(firstStep));

  // The pull request that the next step names is its own. Failing that, so is the only one that it calls pending.
  const lines = [...linesOf(searched)].map((line) => line.text);
  const numbersIn = (some: readonly string[]): number[] =>
    firstFew(some.flatMap((line) => namesIn(line, PULL_REQUEST)).map(Number));
  const pending = numbersIn(lines.filter((line) => IS_PENDING.test(line) || /^\W*(?:PR|pull request)\W*:/i.test(line)));
  const candidates = [
    numbersIn([firstStep]),
    numbersIn(lines.filter(namesBranch)),
    pending.length === 1 ? pending : [],
  ];
  const own = candidates.find(({ length }) => length > 0) ?? [];

  const commits = new Map<string, boolean>();
  for (const [, label, id = ''] of searched.matchAll(COMMIT)) {
    if (/\d/.test(id) && /[a-f]/.test(id)) commits.set(id, commits.get(id) === true || label !== undefined);
  }
  return {
    branches,
    pullRequests: firstFew([...own, ...pending, ...numbersIn(lines)]).map((number) => ({
      number,
      isOwn: own.includes(number),
    })),
    commits: firstFew([...commits]).map(([id, isCertain]) => ({ id, isCertain })),
    awaitsMerge,
  };
}
