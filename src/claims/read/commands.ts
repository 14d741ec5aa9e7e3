// Reads the shell commands in a part of a file.
import { forEachChild, parse, type SyntaxNode, type Word as ShellWord } from 'unbash';
import type { Span } from '../../text/lines.js';
import type { Part, Segment } from './segments.js';

export interface Word extends Span {
  /** Without its quotes. */
  readonly value: string;
  /** It holds no variable, glob or placeholder. */
  readonly isLiteral: boolean;
}

export interface Command extends Span {
  /** The program and its arguments, without a wrapper such as sudo. */
  readonly words: readonly Word[];
  /** The files that it redirects to. */
  readonly outputs: readonly Word[];
  /** Text that it only passes on, such as a commit message. */
  readonly samples: readonly Span[];
  /** Where it may run, from where its reader starts, the likeliest first. None if a cd leads to an unknown place. */
  readonly directories: readonly string[];
  readonly setting: Segment['setting'];
}

/** No command in a guide is longer, and the parser recurses. */
const MAX_LENGTH = 2000;
const MAX_DIRECTORIES = 4;

const WRAPPER = /^(?:sudo|time|env|nohup|exec|command|cross-env|\w+=.*)$/;
const PRINTS = /^(?:echo|printf)$/;
const MESSAGE_FLAG = /^(?:-a?m|--(?:message|body|title|notes|description))$/;

/** A prompt is blanked, and a placeholder such as `<name>` becomes a variable. Every offset stays the same. */
const asShell = (line: string): string =>
  line
    .replace(/^\s*(?:[$%>❯]|PS>|\d+\.|[-*])\s/, (prompt) => ' '.repeat(prompt.length))
    .replace(/<[a-z][^<>\n]{0,60}>/gi, (placeholder) => '$'.padEnd(placeholder.length, '_'));

function commandsOnLine(
  source: string,
  offset: number,
  setting: Segment['setting'],
  from: readonly string[],
): { commands: Command[]; directories: readonly string[] } {
  const commands: Command[] = [];
  const wordOf = ({ pos, end, value, text }: Pick<ShellWord, 'pos' | 'end' | 'value' | 'text'>): Word => ({
    start: offset + pos,
    end: offset + end,
    value,
    isLiteral: !/[$*?`{[]|\.\.\./.test(text),
  });
  // Each line of a fence may be meant from the start, or from where the lines above left off.
  let directories = from;
  let isFirst = true;

  function visit(node: SyntaxNode): void {
    if (node.type === 'Subshell') {
      const outside = directories;
      forEachChild(node, visit);
      directories = outside;
    } else if (node.type !== 'Command') forEachChild(node, visit);
    else if (node.name) {
      const all = [node.name, ...node.args].map((word) =>
        wordOf(word.type === 'Word' ? word : { ...word, value: word.text }),
      );
      const words = all.slice(all.findIndex(({ value }) => !WRAPPER.test(value)));
      const [program, target] = words;
      commands.push({
        start: offset + node.pos,
        end: offset + node.end,
        words,
        outputs: node.redirects.flatMap((each) =>
          each.type === 'Redirect' && each.operator.includes('>') && each.target ? wordOf(each.target) : [],
        ),
        samples: words.filter(
          (_, index) =>
            index > 0 &&
            (PRINTS.test(program?.value ?? '') || MESSAGE_FLAG.test(words[index - 1]?.value ?? '')) &&
            !/^python/.test(program?.value ?? ''),
        ),
        directories: isFirst && directories.length > 0 ? [...new Set([...directories, ''])] : directories,
        setting,
      });
      if (program?.value !== 'cd' && program?.value !== 'pushd') return;
      const isKnown = target?.isLiteral === true && !/^[~/-]/.test(target.value);
      const starts = isFirst ? [...new Set([...directories, ''])] : directories;
      directories = isKnown
        ? starts.map((each) => (each === '' ? target.value : `${each}/${target.value}`)).slice(-MAX_DIRECTORIES)
        : [];
      isFirst = false;
    }
  }
  if (source.length <= MAX_LENGTH) visit(parse(asShell(source)));
  return { commands, directories };
}

/** What ends a here-document or a message that a line leaves open. */
function terminatorOf(line: string): RegExp | undefined {
  const delimiter = /<<-?\s*["']?(\w+)/.exec(line)?.[1];
  if (delimiter !== undefined) return new RegExp(`^\\s*${delimiter}\\b`);
  return /\s(?:-a?m|--message|--body)[ =]"[^"]*$/.test(line) ? /"/ : undefined;
}

/** A fence is read line by line, since one line of output or prose would spoil the parse of all after it. */
function fenceCommands(text: string, lines: readonly Segment[]): Command[] {
  const commands: Command[] = [];
  let directories: readonly string[] = [''];
  for (let index = 0; index < lines.length; index += 1) {
    const first = lines[index];
    if (first?.setting !== 'shell' || /^\s*(?:#|$)|[\u2500-\u257f]/.test(first.text)) continue;
    while (lines[index]?.text.endsWith('\\') && lines[index + 1]) index += 1;
    const end = lines[index]?.end ?? first.end;
    const source = first.text + text.slice(first.end, end).replace(/\\?\r?\n/g, (each) => ' '.repeat(each.length));
    const read = commandsOnLine(
      end === first.end ? source : source.replace(/\\(?= )/g, ' '),
      first.start,
      'shell',
      directories,
    );
    commands.push(...read.commands);
    directories = read.directories;

    const terminator = terminatorOf(source);
    if (!terminator) continue;
    do index += 1;
    while (index < lines.length - 1 && !terminator.test(lines[index]?.text ?? ''));
    const body = { start: end, end: lines[index]?.end ?? end };
    commands.push({ ...body, words: [], outputs: [], samples: [body], directories, setting: 'shell' });
  }
  return commands;
}

/** In running text, only these programs are no ordinary words. The command ends with its clause. */
const IN_PROSE = /(?<![\w./-])(?:npm|pnpm|yarn|bun) (?:[^\s"'()*,;]*[^\s"'()*,;.:!?](?: |(?=[\s"'()*,;.:!?]|$))){1,6}/g;

/** In order. */
export function commandsIn(text: string, part: Part): Command[] {
  if (part.language !== undefined) return fenceCommands(text, part.segments());
  return part.segments().flatMap(({ text: source, start, setting }) => {
    if (setting === 'code') return /\S\s+\S/.test(source) ? commandsOnLine(source, start, setting, ['']).commands : [];
    const found = setting === 'prose' ? [...source.matchAll(IN_PROSE)] : [];
    return found.flatMap(({ 0: command, index }) => commandsOnLine(command, start + index, setting, ['']).commands);
  });
}
