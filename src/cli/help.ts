import { type Option, type OptionName, OPTIONS } from './args.js';
import { type Command, type CommandName, COMMANDS } from './commands/table.js';

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function optionRow(name: OptionName): [string, string] {
  const { value, repeats, help }: Option = OPTIONS[name];
  if (typeof value === 'object')
    return [`--${name} VALUE`, `${help}: ${value.join(', ')}`.replace(/( \(default.*\))(: .*)/, '$2$1')];
  return [`--${name}${value ? ` ${value}` : ''}`, repeats ? `${help} (may be repeated)` : help];
}

const examples = (lines: readonly string[]): string =>
  `Examples:\n${lines.map((line) => `  handoff-gate ${line}`).join('\n')}`;

export function commandHelp(name: CommandName): string {
  const command: Command = COMMANDS[name];
  const parts = [
    `Usage: handoff-gate ${name} [OPTIONS] ${command.operands}`.trim(),
    `${command.summary}.\n${command.details}`,
    `Options:\n${columns(command.options.map(optionRow))}`,
    examples(command.examples),
  ];
  return `${parts.join('\n\n')}\n`;
}

export function generalHelp(): string {
  const parts = [
    'Usage: handoff-gate [COMMAND] [OPTIONS]',
    'Checks the handoff packets, Tasker exports and context files that AI agents leave in a repository.',
    `Commands:\n${columns(Object.entries(COMMANDS).map(([name, { operands, summary }]) => [`${name} ${operands}`, summary]))}`,
    'Exit codes: 0 the gate passes, 1 it fails, 2 it could not check.',
    examples(['init', 'check --all', 'check --help']),
  ];
  return `${parts.join('\n\n')}\n`;
}
