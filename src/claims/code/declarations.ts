// The names that a source file declares, in any common language. No parser knows them all, but their forms are few.
import type { Revision } from '../../model/repo.js';
import { oncePer } from '../../text/lazy.js';
import { foreignDirectory } from '../../text/paths.js';
import { codeDiffOf, type FileDiff } from './diff.js';
import { isCodePath } from './source.js';

export type NameForm = 'name' | 'flag' | 'subcommand';

/** In each pattern, the first group is the name. */
const FORMS: readonly (readonly [NameForm, RegExp])[] = [
  // Functions and types.
  [
    'name',
    /\b(?:function\*?|def|defp|defmacro|defn-?|fn|func|fun|class|struct|enum|interface|trait|type|typealias|object|record|protocol|module|macro_rules!) +(?:\([^()\n]{0,80}\) *|self\.)?([A-Za-z_]\w*)(?=[ \t]*(?:[({<:=[;!?\r\n]|(?:extends|implements|struct|interface|do|func|string|int\w*)\b))/g,
  ],
  // Constants and variables, but not a function's own.
  [
    'name',
    /^(?:[ \t]*(?:export|pub(?:\(\w+\))?|public|private|internal|static) +)*(?:const|let|var|val|static) +(?:\w+ +(?=\w+ *=))?([A-Za-z_]\w*)/gm,
  ],
  [
    'name',
    /^(?:[ \t]*(?:(?:const|readonly|export) +)?(?=[A-Z][A-Z\d]*_)|(?=[a-z]))(\w+)(?: *: *[^=\n]{1,60})? *=(?!=)/gm,
  ],
  // Methods that no keyword starts.
  [
    'name',
    /^[ \t]*(?:public|private|protected|internal|static|async) +(?:[\w<>[\]?,.]+ +){0,5}([A-Za-z_]\w*) *(?:<[^<>\n]*>)?(?:\(|\{ get)/gm,
  ],
  ['name', /^[ \t]{0,4}(?:[\w:]+::)?([A-Za-z_]\w*)\([^()"'\n]*\)(?:: [^{;\n]+)? \{/gm],
  // Environment variables.
  [
    'name',
    /(?:\benv\.|(?:\benv|\bENV|environ|[Gg]et_?[Ee]nv\w*|LookupEnv|env::var(?:_os)?|(?:environ|env|ENV)\.(?:get|fetch)|GetEnvironmentVariable)[[(]\s*["'])([A-Z][A-Z\d_]+)/g,
  ],
  // Config keys, fields, and what is registered by a name.
  ['name', /\b(?:json|yaml|toml|mapstructure|env):"(\w+)/g],
  [
    'name',
    /^(?:[ \t]+(?:pub|readonly) +| {2,4}|\t)(\w+)\??: (?:z\.|[A-Z]\w*[<[;,\s]|(?:bool|str|int|float|string|number|boolean|[ui]\d+|usize|list|dict)\b)/gm,
  ],
  ['name', /^[ \t]+"?([a-z]\w*)\??"?: [[{]\r?$/gm],
  ['name', /\b[Nn]ame *[:=] *["']([a-z]\w*_\w+)["']/g],
  [
    'flag',
    /(?:[Oo]ption|add_argument|[Ff]lag|\.on|Argument)\s*\((?:[^()"'\n]{0,40}|\s*)["'](?:-\w(?:["'], *["']|, *))?--([a-z][\w-]+)/g,
  ],
  ['flag', /(?:Flags\(\)|\bflag)\.\w+\((?:&[\w.]+, *)?"([a-z][\w-]+)"/g],
  ['flag', /\blong(?: *= *|\()"([a-z][\w-]+)"/g],
  ['flag', /^[ \t]*(?:-\w *\| *)?--([a-z][\w-]+)(?:=\*)?(?: *\| *-\w)?\)/gm],
  [
    'subcommand',
    /(?:\.command|add_parser|add_typer|add_command|Command::new|\bCommand)\(\s*(?:[\w.]+, *)?(?:name *= *)?["']([a-z][\w-]+)/g,
  ],
  [
    'subcommand',
    /\.(?:command|group)\((?:(?!name\b)\w+=.*)?\)\s+(?:@.*\s+)*(?:async )?def (\w+?)(?:_command|_cmd|_group|_grp)?\b/g,
  ],
  ['subcommand', /\bUse: +"([a-z][\w-]+)/g],
];

/** A test's names, and a workflow's, are its own. */
export const mayDeclare = (path: string): boolean =>
  isCodePath(path) &&
  !/(?:[._]test|\.spec)\.\w+$|_spec\.rb$|(?:^|\/)test_[^/]*$|Tests?\.\w+$|^\.github\//.test(path) &&
  !foreignDirectory(path);

/** A declaration as a key of the set below. A command line spells `dry_run` as dry-run. */
export const declared = (sort: NameForm, name: string): string =>
  sort === 'name' ? name : `${sort} ${name.replaceAll('_', '-')}`;

export const wordOf = (key: string): string => key.replace(/.* /, '');

export function declarationsIn(text: string, only?: string): Set<string> {
  const found = new Set<string>();
  for (const [sort, form] of FORMS)
    for (const [, name = ''] of sort === (only ?? sort) ? text.matchAll(form) : []) found.add(declared(sort, name));
  return found;
}

/** Whether the word at an offset is the one that a declaration names. Only the lines around it are read. */
export function isDeclaredAt(key: string, text: string, offset: number): boolean {
  // A flag or a subcommand may be any common word, and is declared as a string or by a function.
  if (key.includes(' ') && !/["'-]$|def $/.test(text.slice(Math.max(0, offset - 4), offset))) return false;
  const near = text.slice(Math.max(0, offset - 300), offset + 300);
  return declarationsIn(
    offset > 300 ? near.slice(near.indexOf('\n') + 1) : near,
    /^(\w+) /.exec(key)?.[1] ?? 'name',
  ).has(key);
}

/** Rust's clap makes a subcommand of each variant of an enum. */
export const isVariantAt = (text: string, offset: number): boolean =>
  /^\n {4}[A-Z][a-z]+(?: \{|[(,])/.test(text.slice(Math.max(0, offset - 5), offset + 40));

/** A declaration may start on the lines above its name. */
const withLinesAbove = (text: string, line: string): string => {
  const start = text.indexOf(line);
  const above = text.slice(Math.max(0, start - 200), start);
  return above.slice(start > 200 ? above.indexOf('\n') + 1 : 0) + line;
};

/** Whether a file declares it. Only the places that have its word are read. */
export function declares(text: string, key: string): boolean {
  const word = wordOf(key).replace(/-.*/, '');
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length))
    if (/^\W?$/.test(text.charAt(at - 1)) && isDeclaredAt(key, text, at)) return true;
  return false;
}

/** With more removed lines than this, reading a whole file is quicker than reading around each. */
const MAX_LINES = 40;

/** The declarations that a revision takes out of their files. */
export const droppedBy = oncePer(async (revision: Revision): Promise<Map<string, FileDiff>> => {
  const dropped = new Map<string, FileDiff>();
  for (const diff of ((await codeDiffOf(revision)) ?? []).filter(
    ({ path, removed }) => removed.length > 0 && mayDeclare(path),
  )) {
    const { before, after, removed } = diff;
    const isLarge = removed.length > MAX_LINES;
    const old = declarationsIn(
      isLarge ? before : `${removed.map((line) => withLinesAbove(before, line)).join('\n')}\n`,
    );
    const kept = isLarge ? declarationsIn(after) : undefined;
    for (const key of old) if (!(kept?.has(key) ?? declares(after, key))) dropped.set(key, diff);
  }
  return dropped;
});
