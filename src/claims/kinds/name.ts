// The code has the function, type, variable, key, flag or subcommand that the line names.
import type { Query, RepoView, Revision } from '../../model/repo.js';
import { memoised, oncePer } from '../../text/lazy.js';
import { mention } from '../../text/phrases.js';
import { codeDiffOf, type FileDiff } from '../code/diff.js';
import { isCodePath, isComment, piecesOf, wordPattern } from '../code/source.js';
import {
  declarationsIn,
  declared,
  droppedBy,
  isDeclaredAt,
  isVariantAt,
  type NameForm,
  wordOf,
} from '../code/declarations.js';
import type { Document } from '../document.js';
import { declarerOf } from '../code/old-declarations.js';
import {
  type Claim,
  type ClaimKind,
  claimRule,
  type Cue,
  FALSE,
  leftBehind,
  type Ruling,
  toReread,
  TRUE,
  whoDid,
} from '../kind.js';
import { manifestsOf } from '../manifests/present.js';
import type { Command } from '../read/commands.js';
import type { Part } from '../read/segments.js';
import { isGuide, speaksOfRepository } from '../subject.js';

interface Name {
  readonly sort: NameForm;
  /** A flag's is without its dashes. */
  readonly word: string;
  /** It is all of a code span, but for a call's brackets. */
  readonly standsAlone?: boolean;
  /** It is a key or a variable that only examples have, and any example may coin one. */
  readonly mayBeCoined?: boolean;
  /** Of a flag or a subcommand, the command's first word, which may be a script's path. */
  readonly program?: string;
}

const cart = (name: string): { 'src/cart.ts': string } => ({
  'src/cart.ts': `export function ${name}(id: string) {\n  return carts[id];\n}\n`,
});

const removedName = claimRule('removed-name', 'Correct or remove that name', {
  reason: 'The code declared a function, type, variable, key, flag or subcommand, and no code has it now.',
  ...leftBehind('Read a cart with `loadCart()`.', 'Read a cart with `fetchCart()`.', {
    shown: 'src/cart.ts renames loadCart to fetchCart',
    before: cart('loadCart'),
    files: cart('fetchCart'),
  }),
});

/** Two words in one, which no sentence has. */
const COMPOUND = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|[A-Z]{2}[a-z]{2}/;
/** It stands for whatever the reader writes, even if a test or a template once declared it. */
const PLACEHOLDER = /^(?:[Mm]y|[Yy]our|[Ff]oo|[Ee]xample)[A-Z_]/;
const WORD = /(?<![\w/<-])(--)?([A-Za-z_][\w-]{3,80})(?![\w/-]|\.[a-z]{1,4}\b(?![(.]))/g;

/** Whether a command is the project's own, so that its flags and subcommands are too. */
async function ownCommandTest({ repo }: Document): Promise<(command: Command) => number> {
  const [manifests, tree] = await Promise.all([manifestsOf(repo), repo.tree()]);
  const programs = new Set(
    manifests.flatMap(({ name = '', programs: own = [] }) => [name.replace(/.*\//, ''), ...own]),
  );
  const isOwn = (word: string): boolean =>
    programs.has(word) ||
    tree.kindOf(word.replace(/^\.\//, '')) === 'file' ||
    tree.kindOf(`cmd/${word}`) === 'directory';
  return ({ words }) =>
    words
      .slice(0, 4)
      .findIndex(
        ({ value }, index) => (value !== '' && isOwn(value)) || (value === '--' && words[index - 1]?.value === 'run'),
      );
}

/** What an example declares is its own, also inside a function and as `const [a, b]`. */
function declaredByExample(source: string): Set<string> {
  const locals = [...source.matchAll(/\b(?:const|let|var|val) (?:(\w+)|[[(]([\w, ]{1,200})[\])])/g)];
  return new Set([
    ...declarationsIn(source),
    ...locals.flatMap(([, one, several = '']) => one ?? several.split(/\W+/)),
  ]);
}

const wordsInSpans = oncePer(({ text }: Document) => new Set(text.match(/(?<=`)\w+/g)));

function* namesIn(part: Part, document: Document, programIn: (command: Command) => number): Generator<Claim<Name>> {
  const own = part.language === undefined ? undefined : declaredByExample(document.text.slice(part.start, part.end));
  for (const { text, start, setting } of part.segments()) {
    for (const { 0: whole, 1: dashes, 2: word = '', index } of setting === 'prose' || setting === 'link'
      ? []
      : text.matchAll(WORD)) {
      const at = { start: start + index + whole.length - word.length, end: start + index + whole.length };
      const standsAlone =
        setting === 'code' &&
        /^\W?$/.test(text.slice(0, index)) &&
        /^(?:\(.*\)|=.*)?$/.test(text.slice(index + whole.length, index + 300));
      const command = document.commandAt(part, at.start);
      const place = command?.words.findIndex((each) => each.start <= at.start && at.start < each.end) ?? 0;
      const program = command ? programIn(command) : -1;
      const isOwnArgument = program !== -1 && place > program;
      const isCompound = COMPOUND.test(word);
      let sort: NameForm | undefined;
      if (dashes)
        sort = isOwnArgument || (setting === 'code' && index === 0 && word.includes('-')) ? 'flag' : undefined;
      else if (isOwnArgument && place <= program + 2 && /^[a-z-]+$/.test(word)) sort = 'subcommand';
      else if (
        !word.includes('-') &&
        !PLACEHOLDER.test(word) &&
        !own?.has(word) &&
        !(own && /^(?:handle|on)[A-Z]/.test(word)) &&
        (isCompound || (standsAlone && /^[A-Z]|\($/.test(text.slice(index, index + word.length + 1))))
      )
        sort = 'name';
      if (!sort) continue;
      const mayBeCoined =
        setting === 'source' &&
        /^[a-z]/.test(word) &&
        !/^[(<!]/.test(text.charAt(index + whole.length)) &&
        !wordsInSpans(document).has(word);
      const value = { sort, word, standsAlone: standsAlone && isCompound };
      yield {
        value: sort === 'name' ? { ...value, mayBeCoined } : { ...value, program: command?.words[program]?.value },
        at,
        isVague: true,
      };
    }
  }
}

const camelCase = (word: string): string => word.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** A plain word survives in any code, so a subcommand must still be declared. */
function queriesFor({ sort, word }: Name): Query[] {
  // click names a command after its function, without such an ending.
  const asFunction =
    sort === 'subcommand' ? ['command', 'cmd', 'group'].map((ending) => `${word.replaceAll('-', '_')}_${ending}`) : [];
  const spellings = [
    ...new Set(sort === 'name' ? [word] : [word, word.replaceAll('-', '_'), camelCase(word), ...asFunction]),
  ];
  return spellings.map((spelling) => ({
    word: spelling,
    enough: 1,
    counts(text, offset) {
      if (isComment(text, offset)) return false;
      if (sort !== 'subcommand' || word.includes('-')) return sort !== 'name' || text.startsWith(word, offset);
      return isDeclaredAt(declared(sort, word), text, offset) || isVariantAt(text, offset);
    },
  }));
}

const isInCode = oncePer((view: RepoView) =>
  memoised(async (key: string): Promise<boolean | undefined> => {
    const [word = '', sort] = key.split(' ');
    const counts = await Promise.all(queriesFor({ word, sort: sort as NameForm }).map((query) => view.search(query)));
    return counts.some(Boolean) || (counts.includes(undefined) ? undefined : false);
  }),
);

/** The one new name that stands wherever the old one stood in its file, before the same lines. */
async function successorOf({ sort, word }: Name, revision: Revision, path: string): Promise<string | undefined> {
  const [before = '', after = ''] = await Promise.all([revision.before(path), revision.after(path)]);
  const old = declarationsIn(before);
  const [lines, pattern] = [
    before.split(/\r?\n/),
    sort === 'name' ? wordPattern([word], 'g') : new RegExp(`(?<=["'-])${word}\\b`, 'g'),
  ];
  const passages = lines.flatMap((line, index) =>
    line.search(pattern) === -1 ? [] : lines.slice(index, index + 3).join('\n'),
  );
  const fresh = after.replaceAll('\r\n', '\n');
  const heirs = [...declarationsIn(after)]
    .filter((key) => !old.has(key) && key === declared(sort, wordOf(key)))
    .map((key) => wordOf(key))
    .filter(
      (name) => passages.length > 0 && passages.every((passage) => fresh.includes(passage.replace(pattern, name))),
    );
  const [heir, rival] = heirs;
  if (heir === undefined || rival !== undefined) return undefined;
  if (passages.length > 1 || piecesOf(word).some((part) => piecesOf(heir).includes(part))) return heir;
  const users = ((await codeDiffOf(revision)) ?? []).filter(
    (diff) => diff.path !== path && diff.removed.some((line) => line.search(pattern) !== -1),
  );
  const follows = ({ removed, after: text }: FileDiff): boolean =>
    removed.every((line) => line.search(pattern) === -1 || text.includes(line.replace(pattern, heir)));
  if (users.length > 0) return users.every(follows) ? heir : undefined;
  // Any two declarations may start alike, and one constant may give way to another with the same form.
  const isConstant = new RegExp(`^[^=(\\n]*\\b${word}\\b[^=(\\n]*=`).test(passages[0] ?? '');
  return !isConstant && lines.join('\n').replace(pattern, heir) === fresh ? heir : undefined;
}

/** Libraries for settings make `SHOP_TOKEN` from a prefix and a field. */
async function mayBeComposed({ word }: Name, view: RepoView): Promise<boolean> {
  const [, prefix, field] = /^([A-Z\d]+)_([A-Z\d_]+)$/.exec(word) ?? [];
  if (prefix === undefined || field === undefined) return false;
  const counts: Query['counts'] = (text, offset) =>
    /prefix\W{1,6}$/i.test(text.slice(Math.max(0, offset - 12), offset));
  const [bare, joined, named] = await Promise.all(
    [{ word: prefix, counts }, { word: `${prefix}_`, counts }, { word: field }].map((query) =>
      view.search({ ...query, enough: 1 }),
    ),
  );
  return Boolean(named) && (Boolean(bare) || Boolean(joined));
}

const hasAsString = (file: { readonly text: string } | undefined, word: string): boolean =>
  new RegExp(`["'](?:--)?${word}["']`).test(file?.text ?? '');

const shown = ({ sort, word }: Name): string =>
  sort === 'name' ? word : sort === 'flag' ? `--${word}` : `the subcommand ${word}`;

/** A plain word is everywhere, but is a name only where a code span starts with it. */
function cueFor(key: string): Cue {
  const word = wordOf(key);
  if (key.startsWith('flag ')) return new RegExp(`--${word.replaceAll('-', '[-_]')}`);
  return key !== word || COMPOUND.test(word) ? word : new RegExp(`\`\\W?${word}[\`(=]`);
}

export const nameKind: ClaimKind<Name> = {
  rules: [removedName],
  isMadeIn: speaksOfRepository,

  async cues(change, run) {
    if (!(await codeDiffOf(change)))
      run.note('The change is too large to look for removed names, or for lines to re-read.');
    return [...(await droppedBy(change)).keys()].filter((key) => wordOf(key).length > 3).map(cueFor);
  },

  async extract(document) {
    const hasCommands = document.parts.some((part) => document.commandsIn(part).length > 0);
    const programIn = hasCommands ? oncePer(await ownCommandTest(document)) : () => -1;
    return (function* () {
      for (const part of document.parts) yield* namesIn(part, document, programIn);
    })();
  },

  async evaluate({ value: { word, sort, program } }, view) {
    // A script may read its arguments in any way.
    const script = program?.includes('/') ? await view.read(program.replace(/^\.\//, '')) : undefined;
    if (hasAsString(script, word)) return TRUE;
    const isThere = await isInCode(view)(`${word} ${sort}`);
    if (isThere === undefined)
      return { is: 'unknown', why: 'Names were not checked, because not all of the code is at hand.' };
    return isThere ? TRUE : FALSE;
  },

  async trace({ value: name, at }, period, repo) {
    const key = declared(name.sort, name.word);
    const found = await declarerOf(key, period, repo);
    if (!found) return undefined;
    const { revision, path } = found;
    const ruling = async (): Promise<Ruling | undefined> => {
      // A file of that name makes it a module, a component or a route.
      if (
        name.sort !== 'flag' &&
        (await repo.tree()).namedLike(name.word).some((each) => isCodePath(each) && each.includes(name.word))
      )
        return undefined;
      if (await mayBeComposed(name, repo)) return undefined;
      const successor = await successorOf(name, revision, path);
      if (successor === undefined) {
        const message = `names ${shown(name)}, which ${whoDid(revision, 'remove')} from ${mention(path)}`;
        // A subcommand may have become an argument of its parent.
        const isStillRead = name.sort === 'subcommand' && hasAsString(await repo.read(path), name.word);
        return name.mayBeCoined || isStillRead ? toReread(message, 0.7) : { rule: removedName, message };
      }
      const message = `names ${shown(name)}, which ${whoDid(revision, 'rename')} to ${shown({ ...name, word: successor }).replace('the subcommand ', '')}`;
      return {
        rule: removedName,
        message,
        successor: name.sort === 'flag' ? `--${successor}` : successor,
        edit: { ...at, text: successor },
      };
    };
    return { revision, what: key, ruling };
  },

  async diagnose({ value }, { options, repo }) {
    const isFile = (await repo.tree()).namedLike(value.word).length > 0;
    // A variable in capitals is as often another tool's, and snake_case is a style.
    return value.standsAlone && /[a-z]/.test(value.word) && !/case$/i.test(value.word) && isGuide(options) && !isFile
      ? toReread(`names ${value.word}, which no code has`, 0.3)
      : undefined;
  },
};
