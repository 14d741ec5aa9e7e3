// Finds the scripts that a command runs, and the options that choose their manifest.
import type { Runner } from '../manifests/manifest.js';
import type { Command, Word } from './commands.js';

export interface ScriptCall {
  readonly runner: Runner;
  readonly script: Word;
  /** The program takes a word that is no script for a command of its own, or of a dependency. */
  readonly mayBeProgram: boolean;
  /** From `-C` and its like. */
  readonly directory?: string;
  /** From `--filter` and its like. `*` is every package. */
  readonly workspace?: string;
}

interface Program {
  readonly runner: Runner;
  /** The word before a script. */
  readonly run?: RegExp;
  /** The first words that are scripts too. */
  readonly implied?: RegExp;
  /** It also runs programs after that word. */
  readonly runsPrograms?: true;
  /** Each operand is a script, and not an argument to the first. */
  readonly runsAll?: true;
  readonly directory?: RegExp;
  readonly workspace?: RegExp;
  readonly everywhere?: RegExp;
  /** With one of these, there is no telling what it runs. */
  readonly opaque?: RegExp;
  /** The other options that take a value. */
  readonly valued?: RegExp;
}

const SHARED = 'add|audit|create|exec|help|info|init|install|link|outdated|patch|publish|remove|unlink|upgrade|why';
const allBut = (own: string): RegExp => new RegExp(`^(?!(?:${SHARED}|${own})$)`);
const ANY = /^/;

const PROGRAMS: Partial<Record<string, Program>> = {
  npm: {
    runner: 'npm',
    run: /^run(?:-script)?$/,
    implied: /^(?:test|start)$/,
    directory: /^(?:--prefix|-C)$/,
    workspace: /^(?:-w|--workspace)$/,
    everywhere: /^(?:-ws|--workspaces)$/,
    opaque: /^--if-present$/,
    valued: /^--loglevel$/,
  },
  pnpm: {
    runner: 'npm',
    run: /^run(?:-script)?$/,
    implied: allBut(
      'approve-builds|bin|cache|config|dedupe|deploy|dlx|env|fetch|i|import|licenses|list|ls|pack|prune|rebuild|rm|root|set|setup|store|up|update|version|view',
    ),
    directory: /^(?:-C|--dir|--prefix)$/,
    workspace: /^(?:-F|--filter)$/,
    everywhere: /^(?:-r|--recursive|-w|--workspace-root)$/,
    opaque: /^--if-present$/,
    valued: /^--(?:loglevel|reporter)$/,
  },
  yarn: {
    runner: 'npm',
    run: /^run$/,
    implied: allBut('bin|cache|config|dedupe|dlx|global|import|list|pack|rebuild|set|up|version|workspaces'),
    runsPrograms: true,
    directory: /^--cwd$/,
    workspace: /^workspace$/,
  },
  bun: {
    runner: 'npm',
    run: /^run$/,
    implied: allBut('build|i|pm|repl|rm|test|update|x'),
    runsPrograms: true,
    directory: /^--cwd$/,
    workspace: /^(?:-F|--filter)$/,
  },
  node: { runner: 'npm', run: /^--run$/ },
  turbo: { runner: 'npm', run: /^run$/, runsAll: true, everywhere: /^run$/, valued: /^(?:-F|--filter)$/ },
  deno: {
    runner: 'deno',
    run: /^task$/,
    directory: /^--cwd$/,
    workspace: /^(?:-f|--filter)$/,
    opaque: /^(?:-c|--config)$/,
  },
  make: {
    runner: 'make',
    implied: ANY,
    runsAll: true,
    directory: /^(?:-C|--directory)$/,
    opaque: /^(?:-f|--file|--makefile)$/,
    valued: /^-[IoW]$/,
  },
  just: {
    runner: 'just',
    implied: ANY,
    opaque: /^(?:-f|--justfile|-g|--set)$/,
    valued: /^(?:-d|--working-directory|--shell)$/,
  },
  task: { runner: 'task', implied: ANY, runsAll: true, directory: /^(?:-d|--dir)$/, opaque: /^(?:-t|--taskfile|-g)$/ },
  uv: {
    runner: 'python',
    run: /^run$/,
    runsPrograms: true,
    directory: /^--(?:directory|project)$/,
    workspace: /^--package$/,
    opaque: /^(?:-m|--with)$/,
    valued: /^(?:-p|--(?:python|group|extra|env-file))$/,
  },
  poetry: { runner: 'python', run: /^run$/, runsPrograms: true, directory: /^(?:-C|--directory)$/ },
  composer: {
    runner: 'composer',
    run: /^run(?:-script)?$/,
    implied: allBut('require|update|validate'),
    directory: /^(?:-d|--working-dir)$/,
  },
  cargo: { runner: 'cargo', implied: /^(?!\+)/ },
};

const LAUNCHER = /^(?:npx|bunx|corepack)$/;

export function scriptsRunBy({ words }: Command): ScriptCall[] {
  const start = Math.max(
    0,
    words.findIndex(({ value }) => value === 'turbo' || (!LAUNCHER.test(value) && words[1]?.value !== 'turbo')),
  );
  const name = words[start]?.value ?? '';
  const program = Object.hasOwn(PROGRAMS, name) ? PROGRAMS[name] : undefined;
  if (!program) return [];
  const operands: Word[] = [];
  const chosen: { directory?: string; workspace?: string } = {};
  for (let index = start + 1; index < words.length && words[index]?.value !== '--'; index += 1) {
    const word = words[index];
    const [flag = '', attached] = word?.value.split(/=(.*)/) ?? [];
    const option = (['directory', 'workspace', 'valued'] as const).find((each) => program[each]?.test(flag));
    // Only npm reads its own options after the script's name.
    if (!word || (!program.runsAll && name !== 'npm' && operands.some(({ value }) => !program.run?.test(value)))) break;
    if (program.opaque?.test(flag)) return [];
    if (program.everywhere?.test(flag)) chosen.workspace ??= '*';
    if (option) {
      const value = attached === undefined ? words[(index += 1)] : word;
      if (option === 'directory' && !value?.isLiteral) return [];
      if (option !== 'valued')
        chosen[option] = value?.isLiteral && chosen[option] === undefined ? (attached ?? value.value) : '*';
    } else if (program.run?.test(word.value) || !/^-|=|^\d+$/.test(word.value)) operands.push(word);
  }
  const [first] = operands;
  const hasRun = first !== undefined && program.run?.test(first.value) === true;
  if (!first || (!hasRun && !program.implied?.test(first.value))) return [];
  const scripts = operands.slice(Number(hasRun)).slice(0, program.runsAll ? undefined : 1);
  const mayBeProgram = hasRun
    ? program.runsPrograms === true
    : name !== 'npm' && (program.run !== undefined || name === 'cargo');
  return scripts
    .filter(({ value, isLiteral }) => isLiteral && /^\w(?:[\w:./-]*\w)?$/.test(value))
    .map((script) => ({ runner: program.runner, script, mayBeProgram, ...chosen }));
}
