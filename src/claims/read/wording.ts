// The words that make a mention an example, history, a prohibition or a plan. All are matched in lower case.

/** An `illustration` may be invented, so it counts only if it was true when it was written. */
export type Role = 'instruction' | 'illustration' | 'example' | 'history' | 'prohibition' | 'plan' | 'ignored';

/** The words around a place. Each code span in `before` and `after` is one §. */
export interface Wording {
  readonly before: string;
  readonly after: string;
  /** The line that introduces its list or fence. */
  readonly lead: string;
  /** The heading of its section. */
  readonly heading: string;
  /** The heading of its column, or the nearest comment in its fence. */
  readonly label: string;
}

type Test = (text: string) => boolean;

const has =
  (sign: RegExp): Test =>
  (text) =>
    sign.test(text);

/** Whether one of the sign's matches passes a test of the text on either side of it. */
function where(sign: RegExp, test: (before: string, after: string) => boolean): Test {
  const pattern = new RegExp(`\\b(?:${sign.source})(?!\\w)`, 'g');
  return (text) =>
    [...text.matchAll(pattern)].some(({ 0: { length }, index }) =>
      test(text.slice(0, index), text.slice(index + length)),
    );
}

/** These end a clause, or turn it to what is so now. */
const TURN =
  /[.;!?|)—–→>]|-(?!\w)|\b(?:use|prefer|instead|but|see|run|with|by|to|in|into|under|from|for|now|is|are|via|then|without|unless|until|before|after)\b/;

const countWords = (text: string): number => text.match(/\b(?!(?:and|or|nor|the|an?|any)\b)\w+/g)?.length ?? 0;

/** The sign, then at most so many words of the same clause. Code spans are not counted, so a list of them is covered. */
const near = (words: number, sign: RegExp): Test =>
  where(sign, (_, after) => !TURN.test(after) && countWords(after) <= words);

/** At most so many words of the same sentence, then the sign. */
const soon = (words: number, sign: RegExp): Test =>
  where(sign, (before) => !/[.;!?|]/.test(before) && countWords(before) <= words);

/** A remark in brackets, or one that is all there is after a dash or in the next cell. */
const remark = (sign: RegExp): Test =>
  where(
    sign,
    (before, after) =>
      /^[^\w(]{0,12}(?:\w+ ){0,2}\([^()]{0,30}$/.test(before) ||
      (/^\W{0,30}$/.test(before) && /^(?: (?:in|since|as of)\b|\W*(?:$|[.,;:|—]))/.test(after)),
  );

/** The sign ends a line that introduces a list. */
const introduces = (sign: RegExp): Test => where(sign, (_, after) => /^(?: \w+){0,2}\W*:\W*$/.test(after));

const FOR_EXAMPLE = new RegExp(
  [
    /\b(?:e\.g\.?|eg\.|for (?:example|instance)|examples?(?: \w+)?:|such as|something like)/,
    /\b(?:z\. ?b\.|zum beispiel|p\. ?e[jx]\.|par exemple|por (?:ejemplo|exemplo)|ad esempio)|например/,
    // After another ideograph, 例 ends a word such as "instance" or "test case".
    /(?<![\u4e00-\u9fff])例[:：]|例えば|たとえば|例如|比如|[，（]如[ ：]|(?<![\uac00-\ud7a3])예(?:시?:|를 들)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
/** It has no end of a sentence, and does not close the brackets that it is in. */
const SAME_SENTENCE = /^(?:[^.;()|。；（）]|\.(?=\S)|\([^()]*\)|（[^（）]*）)*$/;

const isAfterExample: Test = (text) =>
  [...text.matchAll(FOR_EXAMPLE)].some(({ 0: { length }, index }) => SAME_SENTENCE.test(text.slice(index + length)));

const GONE = /removed|deleted|renamed|moved|replaced|dropped|retired|deprecated|superseded|obsolete|gone/;
const NEVER = /never|do not|don['’]t|(?:must|should|may|does) ?n[o'’]t|no need to|stop/;
const USE =
  /us(?:e|ing)|call(?:ing)?|creat(?:e|ing)|add(?:ing)?|run(?:ning)?|import|install|write|(?:re-?)?introduce|bring back|recreate|restore|reference|rely on|look for|commit/;
const NEVER_USE = new RegExp(`(?:${NEVER.source})(?: \\w+)?? (?:${USE.source})`);

export const isCalledBad = has(
  /❌|🚫|✗|^\W*(?:bad|wrong|incorrect|avoid|never|don['’]?ts?|do not|forbidden|banned|anti-?patterns?)\W*(?:$|[:(—-])/u,
);
export const isCalledOptional = remark(/optional/);

/** The first row that matches gives the role. */
const SIGNS: readonly (readonly [Role, keyof Wording, Test])[] = [
  ['example', 'before', isAfterExample],
  [
    'example',
    'lead',
    has(/\b(?:recommended|suggested|typical|example|sample|proposed)(?: \w+){0,2} (?:layout|structure|tree)\b/),
  ],

  [
    'history',
    'before',
    near(
      2,
      /legacy|old|former(?:ly)?|previous(?:ly)?|originally|used to(?: \w+)?(?: in)?|no longer(?: \w+)?|replac(?:es?|ing)|supersedes/,
    ),
  ],
  ['history', 'before', near(2, GONE)],
  ['history', 'before', near(1, /had/)],
  [
    'history',
    'before',
    near(
      0,
      /(?:migrat|merg|mov|port|extract|split|switch|renam|upgrad|fork|adapt)\w*(?: \w+){0,2} (?:from|out of|off)|was(?: in)?/,
    ),
  ],
  // As in "Removed in v2: a, b and c".
  [
    'history',
    'before',
    where(GONE, (before, after) => !/\w/.test(before) && after.includes(':') && !/\. |\buse\b/.test(after)),
  ],
  [
    'history',
    'after',
    soon(3, new RegExp(`(?:was|were|ha(?:s|ve)(?: \\w+)? been|is|are|got)(?: \\w+ly| now| since)? (?:${GONE.source})`)),
  ],
  ['history', 'after', soon(3, /no longer|(?:does|do) ?n[o'’]t exist|never existed|moved to/)],
  ['history', 'after', remark(new RegExp(`${GONE.source}|legacy|old`))],
  ['history', 'label', has(/^\W*(?:old|before|was|from|previous|legacy|removed|deprecated|replaces)\b/)],
  ['history', 'lead', has(/^\W*(?:before|old)\W*$/)],
  ['history', 'lead', introduces(new RegExp(`${GONE.source}|no longer \\w+`))],
  [
    'history',
    'heading',
    has(
      /^\W*(?:removed|deleted|deprecated|retired)\b|\b(?:change ?log|(?:version|release|project) history|recent changes|release notes|what changed)\b/,
    ),
  ],

  ['prohibition', 'before', near(6, NEVER_USE)],
  // As in "Do not edit a or recreate b".
  ['prohibition', 'before', near(3, new RegExp(`(?:${NEVER.source}) [^.;:]{1,120} or (?:${USE.source})`))],
  ['prohibition', 'before', near(3, /(?:not allowed|forbidden|banned):/)],
  ['prohibition', 'before', near(6, /avoid(?: \w+ing)?/)],
  [
    'prohibition',
    'before',
    near(0, /instead of|rather than|(?:not|never)(?: (?:in|from|via|under|through))?|no|without|unlike/),
  ],
  ['prohibition', 'before', near(1, /prefer\b.{1,60} over/)],
  ['prohibition', 'before', has(/(?:❌|🚫|✗)[^✅✓.]*$/u)],
  ['prohibition', 'after', soon(2, /(?:is|are) (?:forbidden|banned|not (?:used|allowed|supported|available))/)],
  ['prohibition', 'label', isCalledBad],
  ['prohibition', 'label', has(/^\W*instead of/)],
  ['prohibition', 'lead', isCalledBad],
  ['prohibition', 'lead', introduces(NEVER_USE)],

  [
    'plan',
    'before',
    near(
      0,
      /(?:create|add|scaffold|introduce)(?: (?:an?|the|new|file|directory|folder))*|new(?: file)?|(?:rename|move|delete|remove)(?: § to)?/,
    ),
  ],
  ['plan', 'before', near(1, /will (?:be|live|go)(?: \w+)? (?:in|at|to)|planned/)],
  ['plan', 'before', has(/^\W*todo\b[^.]*$/)],
  [
    'plan',
    'before',
    near(
      2,
      /(?:check|see|test) (?:if|whether|for)|if there (?:is|are)|(?:if|when) (?:\w+ ){1,2}(?:has|have|contains|uses)/,
    ),
  ],
  [
    'plan',
    'after',
    soon(
      3,
      /if (?:it |one |they |that )?(?:exists?|present|available|any|missing|needed|(?:is|are) (?:present|there))|(?:will|to) be (?:created|added)/,
    ),
  ],
  ['plan', 'after', remark(/planned|future|coming soon|not yet|new|create/)],
  ['plan', 'heading', has(/^\W*(?:roadmap|planned|future (?:work|plans|\w+ments))\b/)],

  [
    'illustration',
    'before',
    near(0, /creates|generates?|produces?|(?:writ|sav|output|stor)\w*(?: \w+){0,3} (?:to|as|at)|like|named|called/),
  ],
  ['illustration', 'after', soon(2, /(?:is|are) (?:auto-?)?(?:generated|created|written)/)],
  ['illustration', 'after', remark(/optional|(?:auto-?)?generated|(?:git-?)?ignored|local|untracked/)],
  ['illustration', 'lead', has(/\b(?:examples?|e\.g\.|such as|for instance)/)],
  ['illustration', 'label', has(/\bexamples?\b/)],
  ['illustration', 'heading', has(/\bexamples?\b/)],
];

/** "Removed", "dropped", "replaces", "no longer" and "old", in Chinese, Japanese and Korean. */
const GONE_IN_CJK = /删除|移除|废弃|替代|不再|旧|削除|廃止|삭제|제거|폐기/;

/** Anywhere near a mention, these are only a weak sign that it is history. */
export const speaksOfPast = has(
  new RegExp(
    `\\b(?:${GONE.source}|old(?:er)?|legacy|former(?:ly)?|previous(?:ly)?|was|were|used to|no longer|dead|revert(?:ed)?)\\b|${GONE_IN_CJK.source}`,
  ),
);

/** The heading of an entry in a log, or of a matter that is closed. */
export const headsRecord = has(/^\W*20\d\d\W\d\d\W\d\d\b|\((?:resolved|fixed|done|closed|superseded)\b/);

/** An item of a work log, such as "Added a flag to…". */
export const startsRecord = has(/^\W*(?:added|fixed|implemented|updated|refactored)\b(?! (?:in|by|at|to|on|when)\b)/);

/** As in "if X exists", which takes words on both sides. */
const isCondition = ({ before, after }: Wording): boolean =>
  /\b(?:if|whether|unless|when|once)\b[^.;]{0,60}$/.test(before) &&
  /^[^.;]{0,40}?\b(?:exists?|is (?:present|there|missing|absent|found))\b/.test(after);

/** Undefined if no word tells. */
export function roleByWording(wording: Wording): Role | undefined {
  return isCondition(wording)
    ? 'plan'
    : SIGNS.find(([, place, test]) => wording[place] !== '' && test(wording[place]))?.[0];
}
