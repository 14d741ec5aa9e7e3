// Whether the next action starts work that is listed as completed.
import { lazy } from '../../../text/lazy.js';
import type { FieldItem } from '../packet/packet.js';
import { splitList, vocabularies, wordsOf } from './words.js';

/** English words that never tell one piece of work from another. "Remaining", "more" and "again" do. */
const GLUE = `a an the this that its our of on to for with in into off up out is are was were be been has have now
  all work new fully successfully already today tomorrow from scratch`;

/** Small words that do tell work apart when one stands against the other: "sign in" and "sign up". */
const OPPOSITES = 'in/out in/up up/out on/off from/to';

const MAKING = 'add build create develop coding implement make write';

const FINISHING = `finish finalize finalise complete done ship land deliver merged
  implementar implementado implementación terminado completado hecho
  implementieren implementiert implementierung abgeschlossen erledigt 实现 已 已经 実装 済み`;

const IRREGULAR = new Map(
  Object.entries({ built: 'build', made: 'make', wrote: 'write', written: 'write', rewrote: 'rewrite', ran: 'run' }),
);

/** A completed item with one of these leaves the work itself to be done. */
const UNFINISHED = 'started began begun partly partially half some most wip';

/** What is done many times over. */
const REPEATABLE = `run rerun test check verify review monitor watch deploy push pull commit rebase merge sync
  restart rebuild retry ask ping email wait read update refresh regenerate continue`;

/** Words that name one stage of a piece of work. Planning something and starting it are different work. */
const STAGES = `plan design spec draft propose proposal research investigate outline scope prototype prepare sketch
  test review verify validate audit benchmark document doc deploy release rollout roll use monitor debug refactor not part partial
  diseño prueba pruebas revisión entwurf planung konzept 计划 设计 测试 計画 設計 テスト`;

/** Things that can be started in the sense of being run. */
const RUNNABLE = `server service container worker daemon database cluster instance emulator app bot job process
  processes timer`;

/** Things that can be built in the sense of being compiled. */
const BUILDABLE = 'image app project package binary bundle site docs container library firmware extension';

export interface Restart {
  readonly done: FieldItem;
  /** "Start the dev server" may well follow "Built the dev server". */
  readonly isDoubtful: boolean;
}

/** Enough to make "migrate", "migrated" and "migration" one word. */
function stem(word: string): string {
  const regular = (IRREGULAR.get(word) ?? word).replace(/(?<=..)ie[sd]$/, 'y');
  const root = regular.length > 3 ? regular.replace(/(?:(?<=ment)ation|ions?|ing|ed|es|e|s)$/, '') : regular;
  return root.replace(/([gnpt])\1$/, '$1');
}

const lists = lazy(() => {
  const stems = (list: string): Set<string> => new Set(splitList(list).map(stem));
  const [, ...otherLanguages] = vocabularies();
  const starting = vocabularies().flatMap(({ start }) => start);
  const foreignFiller = otherLanguages.flatMap(({ words }) => [...words]).filter((word) => word !== 'rest');
  return {
    making: stems(MAKING),
    doing: stems(`${MAKING} ${FINISHING}`),
    stages: stems(STAGES),
    repeatable: stems(REPEATABLE),
    runnable: stems(RUNNABLE),
    buildable: stems(BUILDABLE),
    unfinished: new Set(splitList(UNFINISHED)),
    starting: new Set(starting),
    glue: new Set([...splitList(GLUE), ...starting, ...foreignFiller]),
  };
});

const LEAD_IN =
  /^(?:\d+[.)] |[*_]{1,2}|(?:now|next(?: up)?|(?:the )?next step(?: is to)?|first|then|please|todo|let's|(?:we |you |i )?(?:need to|should|must|will|have)|go ahead and|proceed (?:to|with))[,:]? )+/i;
const STARTS_IN_OTHER_WORDS =
  /^(?:get (?:started|going)|make a start|set about|kick[- ]?off|embark|tackle|dive in(?:to)?)\b/i;
const CLAUSE_END = /[,;:.!](?:\s|$)|\s[-–—]\s|[—，。；\n]|\s(?:and then|then|so that|so|because|before|after|once)\s/;
/** What follows says how or where the work is done. */
const DETAIL = /\s(?:(?:with|using|via|by|in|and|as)\s|\()/;

/** A file or a pointer says where the work goes, and not which work it is. */
const WHERE = /\s(?:in `?[\w-]+[./][\w./-]+`?|\((?:see|per) [^()]*\))/g;

const NOT_A_DIRECTION = /\b(?:set(?:ting)? up|(?:start|work|working) on|from scratch)\b/gi;

const opening = (text: string): string =>
  text.slice(0, 400).replace(LEAD_IN, '').replace(STARTS_IN_OTHER_WORDS, 'start');

const firstClause = (text: string): string => opening(text).split(CLAUSE_END, 1).join('');

/** In "Login: add a lockout" and "Login: added a form", the first clause is only a topic. */
function differAfterTopic(next: string, done: string): boolean {
  const [a, b] = [next, done].map((text) => workIn(/(?::\W|\s[-–—]\s)(.*)/s.exec(opening(text))?.[1] ?? ''));
  return a !== '' && b !== '' && a !== b;
}

/** "Turn it on" and "turn it off", or a move from A to B and the move back. */
function pointOppositeWays(next: string, done: string): boolean {
  const [a = [], b = []] = [next, done].map((clause) => [...wordsOf(clause.replace(NOT_A_DIRECTION, ''))]);
  const hasOnly = (words: string[], one = '', other = ''): boolean => words.includes(one) && !words.includes(other);
  const sourceIn = (words: string[]): string | undefined => words.find((_, index) => words[index - 1] === 'from');
  const [source, earlierSource] = [sourceIn(a), sourceIn(b)];
  if (source && earlierSource && source !== earlierSource) return true;
  return splitList(OPPOSITES).some((pair) => {
    const [x, y] = pair.split('/');
    return (hasOnly(a, x, y) && hasOnly(b, y, x)) || (hasOnly(a, y, x) && hasOnly(b, x, y));
  });
}

/** The words that tell this work from other work, in a form that can be compared. */
function workIn(clause: string): string {
  const { stages, glue, doing } = lists();
  const text = clause
    .replace(/\b(set|setting) up\b/gi, 'setup')
    .replace(/\b(?:work(?:ing)? on|development of)\b|\bnext$/gi, '')
    .replace(/\bc\+\+/gi, 'cpp')
    .replace(/\bc#/gi, 'csharp');
  const told = [...wordsOf(text)].filter(
    (word) => stages.has(stem(word)) || !(glue.has(word) || doing.has(stem(word))),
  );
  return [...new Set(told.map(stem))].sort().join(' ');
}

/** Details on one side only do not make it other work, but "in Go" and "in Rust" do. */
function isSameWork(next: string, done: string, isStart: boolean): boolean {
  const [nextWork, doneWork] = [workIn(next), workIn(done)];
  const core = (clause: string): string => workIn(clause.split(DETAIL, 1).join(''));
  const nextCore = isStart && /\s(?:using|by|and)\s/.test(next) ? core(next) : workIn(next.replace(WHERE, ''));
  const doneCore = core(isStart ? done.replace(/\sto\s.*/s, '') : done);
  return (
    nextWork !== '' &&
    ([doneWork, core(done), doneCore].includes(nextWork) || (doneWork !== '' && nextCore === doneWork))
  );
}

/** Japanese puts the verb last. */
function startsSomething(clause: string, verb: string): boolean {
  const ending = clause.slice(-12).replace(/(?:する|します)$/, '');
  const unspaced = vocabularies().flatMap(({ start, pattern }) => (pattern ? start : []));
  return lists().starting.has(verb) || unspaced.some((word) => clause.startsWith(word) || ending.endsWith(word));
}

/** By the completed item's own verb, or by another verb of making. Tests can be run again, though. */
function doesItAgain(verb: string, done: string): boolean {
  const { making, doing, repeatable, unfinished } = lists();
  const words = [...wordsOf(done)];
  if (repeatable.has(verb) || words.some((word) => unfinished.has(word))) return false;
  return [words[0], words.at(-1)].some(
    (word = '') => stem(word) === verb || (making.has(verb) && doing.has(stem(word))),
  );
}

export function findRestart(nextAction: string, completed: readonly FieldItem[]): Restart | undefined {
  const next = firstClause(nextAction);
  const words = [...wordsOf(next)];
  const [verb = '', object] = [words[0], stem(words.at(-1) ?? '')];
  const isStart = startsSomething(next, verb);
  const done = completed.find(({ gist }) => {
    const clause = firstClause(gist);
    const isAgain = isStart || (words.length > 1 && doesItAgain(stem(verb), clause));
    return (
      isAgain &&
      isSameWork(next, clause, isStart) &&
      !differAfterTopic(nextAction, gist) &&
      !pointOppositeWays(next, clause)
    );
  });
  const mayMeanRun = /^start (?!\w+ing |work |on )/i.test(next) && lists().runnable.has(object);
  const mayMeanCompile = verb === 'build' && lists().buildable.has(object);
  return done && { done, isDoubtful: mayMeanRun || mayMeanCompile };
}
