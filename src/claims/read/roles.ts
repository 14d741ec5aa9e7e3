// Whether the words at a place assert something about the repository, or only mention it.
import { oncePer } from '../../text/lazy.js';
import { indexAt, type Span } from '../../text/lines.js';
import type { Part } from './segments.js';

/** An `illustration` may be invented, so it counts only if it was true when it was written. */
export type Role = 'instruction' | 'illustration' | 'example' | 'history' | 'prohibition' | 'plan' | 'ignored';

/** The words around a place. Each code span in `before` and `after` is one §. */
interface Wording {
  readonly before: string;
  readonly after: string;
  /** The line that introduces its list or fence. */
  readonly lead: string;
  /** The heading of its section. */
  readonly heading: string;
  /** The heading of its column, or the nearest comment in its fence. */
  readonly label: string;
}

const any = (...patterns: readonly (RegExp | string)[]): RegExp =>
  new RegExp(patterns.map((each) => (typeof each === 'string' ? each : each.source)).join('|'), 'i');

/** These end a clause, or turn it to what is so now. */
const TURN = String.raw`(?:use|prefer|instead|but|see|run|with|by|to|in|into|under|from|for|now|is|are|via|then|without|unless|until|before|after)\b`;
const SPACE = String.raw`(?:[^\w.;!?|)—–→>-]|-(?=\w)|\b(?:and|or|nor|the|an?|any)\b)`;

/** The sign, then at most so many words of the same clause. Code spans are not counted, so a list of them is covered. */
const near = (sign: RegExp, words: number): string =>
  String.raw`\b(?:${sign.source})\b(?:${SPACE}+(?!${TURN})\w+\b){0,${words}}${SPACE}*$`;

/** At most so many words, then the sign. */
const soon = (sign: RegExp, words: number): string =>
  String.raw`^(?:[^\w.;!?|]*\w+\b){0,${words}}[^\w.;!?|]*(?:${sign.source})\b`;

/** A remark in brackets, or one that is all there is after a dash or in the next cell. */
const remark = (sign: RegExp): string =>
  String.raw`^[^\w(]{0,12}(?:\w+ ){0,2}\([^()]{0,30}?\b(?:${sign.source})\b|^\W{0,30}(?:${sign.source})\b(?: (?:in|since|as of)\b|\W*(?:$|[.,;:|—]))`;

const FOR_EXAMPLE = any(
  /\b(?:e\.g\.?|eg\.|for (?:example|instance)|examples?(?: \w+)?\**:|such as|something like)/,
  /\b(?:z\. ?B\.|zum Beispiel|p\. ?e[jx]\.|par exemple|por (?:ejemplo|exemplo)|ad esempio)|например/,
  // After another ideograph, 例 ends a word such as "instance" or "test case".
  /(?<![\u4e00-\u9fff])例\**[:：]|例えば|たとえば|例如|比如|[，（]如[ ：]|(?<![\uac00-\ud7a3])예(?:시?\**:|를 들)/,
);
/** Up to the end of the sentence, or of the brackets around it. */
const SAME_SENTENCE = /(?:[^.;()|。；（）]|\.(?=\S)|\([^()]*\)|（[^（）]*）)*$/;

const GONE = /removed|deleted|renamed|moved|replaced|dropped|retired|deprecated|superseded|obsolete|gone/;
const NEVER = /never|do not|don['’]t|(?:must|should|may|does) ?n[o'’]t|no need to|stop/;
const USE =
  /us(?:e|ing)|call(?:ing)?|creat(?:e|ing)|add(?:ing)?|run(?:ning)?|import|install|write|(?:re-?)?introduce|bring back|recreate|restore|reference|rely on|look for|commit/;
const BAD =
  /❌|🚫|✗|^\W*(?:bad|wrong|incorrect|avoid|never|don['’]?ts?|do not|forbidden|banned|anti-?patterns?)\W*(?:$|[:(—-])/u;

/** The first row that matches gives the role. */
const SIGNS: readonly (readonly [Role, keyof Wording, RegExp])[] = [
  ['example', 'before', any(`(?:${FOR_EXAMPLE.source})${SAME_SENTENCE.source}`)],
  [
    'example',
    'lead',
    /\b(?:recommended|suggested|typical|example|sample|proposed)(?: \w+){0,2} (?:layout|structure|tree)\b/i,
  ],

  [
    'history',
    'before',
    any(
      near(
        /legacy|old|former(?:ly)?|previous(?:ly)?|originally|used to(?: \w+)?(?: in)?|no longer(?: \w+)?|replac(?:es?|ing)|supersedes/,
        2,
      ),
      near(GONE, 2),
      near(/had/, 1),
      `^\\W*(?:${GONE.source})\\b[^.;]*?:(?:(?!\\. |\\b[Uu]se\\b).)*$`,
      near(
        /(?:migrat|mov|port|extract|split|switch|renam|upgrad|fork|adapt)\w*(?: \w+){0,2} (?:from|out of|off)|was(?: in)?/,
        0,
      ),
    ),
  ],
  [
    'history',
    'after',
    any(
      soon(
        new RegExp(
          String.raw`(?:was|were|ha(?:s|ve)(?: \w+)? been|is|are|got)(?: \w+ly| now| since)? (?:${GONE.source})`,
        ),
        3,
      ),
      soon(/(?:is |are )?no longer|(?:does|do) ?n[o'’]t exist|never existed|(?:has |have )?moved to/, 2),
      remark(new RegExp(`${GONE.source}|legacy|old`)),
    ),
  ],
  ['history', 'label', /^\W*(?:old|before|was|from|previous|legacy|removed|deprecated|replaces)\b/i],
  [
    'history',
    'lead',
    new RegExp(String.raw`^\W*(?:before|old)\W*$|\b(?:${GONE.source}|no longer \w+)\b(?: \w+){0,2}\W*:\W*$`, 'i'),
  ],
  [
    'history',
    'heading',
    /^\W*(?:removed|deleted|deprecated|retired)\b|\b(?:change ?log|(?:version|release|project) history|recent changes|release notes|what changed)\b/i,
  ],

  [
    'prohibition',
    'before',
    any(
      near(new RegExp(String.raw`(?:${NEVER.source})(?: \w+)? (?:${USE.source})|avoid(?: \w+ing)?`), 6),
      near(/instead of|rather than|not|never|no|without|unlike|there (?:is|are) no/, 0),
      near(/prefer\b.{1,60} over/, 1),
      /(?:❌|🚫|✗)[^✅✓.]*$/u,
    ),
  ],
  ['prohibition', 'after', any(soon(/(?:is|are) (?:forbidden|banned|not (?:used|allowed|supported|available))/, 2))],
  ['prohibition', 'label', new RegExp(`${BAD.source}|^\\W*instead of`, 'iu')],
  [
    'prohibition',
    'lead',
    new RegExp(String.raw`${BAD.source}|\b(?:${NEVER.source}) (?:${USE.source})(?: \w+){0,2}\W*:\W*$`, 'iu'),
  ],

  [
    'plan',
    'before',
    any(
      near(
        /(?:create|add|scaffold|introduce)(?: (?:an?|the|new|file|directory|folder))*|new(?: file)?|(?:rename|move|delete|remove)(?: § to)?/,
        0,
      ),
      near(/will (?:be|live|go)(?: \w+)? (?:in|at|to)|planned/, 1),
      /\bTODO\b[^.]*$/,
      near(
        /(?:check|see|test) (?:if|whether|for)|if there (?:is|are)|(?:if|when) (?:\w+ ){1,2}(?:has|have|contains|uses)/,
        2,
      ),
    ),
  ],
  [
    'plan',
    'after',
    any(
      soon(
        /if (?:it |one |they |that )?(?:exists?|present|available|any|missing|needed|(?:is|are) (?:present|there))|(?:will|to) be (?:created|added)/,
        3,
      ),
      remark(/planned|future|coming soon|not yet|new|create/),
    ),
  ],
  ['plan', 'heading', /^\W*(?:roadmap|planned|future (?:work|plans|\w+ments))\b/i],

  [
    'illustration',
    'before',
    any(
      near(/creates|generates?|produces?|(?:writ|sav|output|stor)\w*(?: \w+){0,3} (?:to|as|at)|like|named|called/, 0),
    ),
  ],
  [
    'illustration',
    'after',
    any(
      soon(/(?:is|are) (?:auto-?)?(?:generated|created|written)/, 2),
      remark(/optional|(?:auto-?)?generated|(?:git-?)?ignored|local|untracked/),
    ),
  ],
  ['illustration', 'lead', /\b(?:examples?|e\.g\.|such as|for instance)/i],
  ['illustration', 'label', /\bexamples?\b/i],
  ['illustration', 'heading', /\bexamples?\b/i],
];

const CONDITION = {
  before: /\b(?:if|whether|unless|when|once)\b[^.;]{0,60}$/i,
  after: /^[^.;]{0,40}?\b(?:exists?|is (?:present|there|missing|absent))\b/i,
};

const OPTIONAL = any(remark(/optional/));

const SAMPLE = /\b(?:outputs?|templates?|messages?|responses?|reports?|format|prints|looks? like)\b(?: \w+){0,3}\W*$/i;
const COMMIT_SUBJECT = /^\s*(?:feat|fix|docs|chore|refactor|test|perf|ci|build|style)(?:\([^()]*\))?!?: /;

const LOOK_AROUND = 200;

/** A part's text with its code spans and destinations masked, so that a word in one is no sign. */
const maskedOf = oncePer((part: Part) => {
  let masked = '';
  for (const { start, text, setting } of part.segments()) {
    const gap = ' '.repeat(Math.max(0, start - part.start - masked.length));
    const isCell = part.columns?.some((column) => column.start > part.start + masked.length && column.start <= start);
    masked += (isCell ? gap.replace(' ', '|') : gap) + (setting === 'prose' ? text : '§'.repeat(text.length));
  }
  return masked;
});

function proseWording(part: Part, at: Span): Pick<Wording, 'before' | 'after' | 'label'> {
  const masked = maskedOf(part);
  const [start, end] = [at.start - part.start, at.end - part.start];
  const tidy = (text: string): string => text.replace(/§+/g, '§').replace(/\s+/g, ' ');
  return {
    before: tidy(masked.slice(Math.max(0, start - LOOK_AROUND), start).replace(/§+$/, '')),
    after: tidy(masked.slice(end, end + LOOK_AROUND).replace(/^§+/, '')),
    label: part.columns?.[indexAt(part.columns, at.start)]?.heading ?? '',
  };
}

const COMMENT = /(?:^|\s)(?:#|\/\/|--\s|←|<-+)(.*)/;
const MAX_LINES_UP = 10;

/** In a fence, only comments speak: the one on the line, and the one that heads its group of lines. */
function fenceWording(part: Part, at: Span): Pick<Wording, 'before' | 'after' | 'label'> {
  const lines = part.segments();
  const index = indexAt(lines, at.start);
  const { text = '', start = 0 } = lines[index] ?? {};
  const before = COMMENT.exec(text.slice(Math.max(0, at.start - start - LOOK_AROUND), at.start - start))?.[1];
  const rest = text.slice(at.end - start, at.end - start + LOOK_AROUND);
  const own = COMMENT.exec(rest)?.[1];
  const above = lines
    .slice(Math.max(0, index - MAX_LINES_UP), index)
    .findLast((line) => /^\s*(?:#|\/\/|❌|✅|$)/u.test(line.text));
  const label =
    [own, text.slice(0, LOOK_AROUND)].find((each) => each !== undefined && BAD.test(each.toLowerCase())) ??
    above?.text ??
    '';
  return { before: before ?? '', after: before === undefined ? (own ?? '') : rest, label };
}

const isSample = oncePer(({ language, isShell, lead, segments }: Part): boolean => {
  if (language === undefined || isShell) return false;
  const lines = segments();
  const isTree = lines.some(({ under }) => under !== undefined);
  return (
    (!isTree && lines[0]?.setting === 'shell' && SAMPLE.test(lead)) ||
    lines.some(({ text }) => COMMIT_SUBJECT.test(text))
  );
});

export function roleIn(part: Part, at: Span): Role {
  const segment = part.segments()[indexAt(part.segments(), at.start)];
  if (isSample(part) || (segment?.setting === 'code' && COMMIT_SUBJECT.test(segment.text))) return 'example';
  const wording: Wording = {
    ...(part.language === undefined ? proseWording(part, at) : fenceWording(part, at)),
    lead: part.lead,
    heading: part.headings.at(-1) ?? '',
  };
  if (CONDITION.before.test(wording.before) && CONDITION.after.test(wording.after)) return 'plan';
  // An optional file need not exist, but an optional setting must.
  if (
    OPTIONAL.test(wording.after) &&
    /[./]/.test(segment?.text.slice(at.start - segment.start, at.end - segment.start + 1) ?? '')
  )
    return 'plan';
  const [role] = SIGNS.find(([, where, sign]) => sign.test(wording[where])) ?? [];
  return role ?? (segment?.setting === 'source' ? 'illustration' : 'instruction');
}
