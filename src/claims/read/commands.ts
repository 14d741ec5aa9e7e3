// Finds the scripts and targets that a file tells its reader to run.
import type { Span } from '../../text/lines.js';
import type { Segment } from './segments.js';

export type Runner = 'package' | 'make' | 'just';

export interface ScriptMention {
  readonly runner: Runner;
  readonly name: string;
  readonly at: Span;
  /** With no `run` before it, it may be a dependency's program. */
  readonly mayBeProgram: boolean;
}

interface Word {
  readonly text: string;
  readonly start: number;
}

const COMMAND = /(?<![\w./-])(npm|pnpm|yarn|bun|make|just)[ \t]+([^\r\n;&|#`)]{1,300})/g;

/** The flags whose value is the next word. */
const TAKES_VALUE: Record<Runner, RegExp> = {
  package: /^(?:-[CF]|--(?:filter|workspace|prefix|dir|cwd|loglevel)|workspace)$/,
  make: /^(?:-[CfIoW]|--(?:directory|file|makefile))$/,
  just: /^(?:-[fd]|--(?:justfile|working-directory|shell))$/,
};

/** These programs take any word but their own commands for a script. */
const SHARED_COMMAND =
  /^(?:add|audit|create|exec|info|init|install|link|outdated|patch|publish|remove|unlink|upgrade|why)$/;
const OWN_COMMAND: Partial<Record<string, RegExp>> = {
  pnpm: /^(?:bin|cache|config|dedupe|deploy|dlx|i|import|list|ls|pack|prune|rebuild|rm|set|setup|store|up|update|version)$/,
  yarn: /^(?:bin|cache|config|dedupe|dlx|import|list|pack|rebuild|set|up|version|workspaces)$/,
  bun: /^(?:build|i|pm|repl|rm|test|update|x)$/,
};

function operandsOf(rest: string, offset: number, takesValue: (flag: string) => boolean): Word[] {
  const words = [...rest.matchAll(/\S+/g)].map(({ 0: text, index }) => ({ text, start: offset + index }));
  return words.filter(
    ({ text }, index) => !/^-|=|^\d+$/.test(text) && !takesValue(text) && !takesValue(words[index - 1]?.text ?? ''),
  );
}

function scriptWords(program: string, rest: string, offset: number): [Runner, Word[], mayBeProgram: boolean] {
  if (program === 'make' || program === 'just') {
    const operands = operandsOf(rest, offset, (flag) => TAKES_VALUE[program].test(flag));
    // What follows a recipe of just is its arguments.
    return [program, program === 'make' ? operands : operands.slice(0, 1), false];
  }
  // To npm, -w names a workspace. To pnpm it is a switch.
  const [first, second] = operandsOf(
    rest,
    offset,
    (flag) => TAKES_VALUE.package.test(flag) || (flag === '-w' && program === 'npm'),
  );
  if (!first) return ['package', [], false];
  if (/^run(?:-script)?$/.test(first.text)) return ['package', second ? [second] : [], program !== 'npm'];
  const ownCommand = OWN_COMMAND[program];
  const isScript = ownCommand
    ? !ownCommand.test(first.text) && !SHARED_COMMAND.test(first.text)
    : /^(?:test|start)$/.test(first.text);
  return ['package', isScript ? [first] : [], program !== 'npm'];
}

export function* scriptsIn({ text, start, setting }: Segment): Generator<ScriptMention> {
  for (const { 0: whole, 1: program = '', 2: rest = '', index } of setting === 'link' ? [] : text.matchAll(COMMAND)) {
    // Make and just are also words, so they count only where a command can start.
    const isWord = program === 'make' || program === 'just';
    if (
      isWord &&
      (setting === 'prose' || !/(?:^|[$>;&|(]|\bsudo|\w=\S*)\s*$/.test(text.slice(Math.max(0, index - 60), index)))
    )
      continue;
    const [runner, words, mayBeProgram] = scriptWords(program, rest, start + index + whole.length - rest.length);
    for (const word of words) {
      const name = /^[\w][\w:./-]*?(?=[.,:!?"'*]*$)/.exec(word.text)?.[0];
      if (name !== undefined)
        yield { runner, name, mayBeProgram, at: { start: word.start, end: word.start + name.length } };
    }
  }
}
