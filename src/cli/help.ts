import { inColumns } from '../text/phrases.js';
import { type Option, type OptionName, OPTIONS } from './args.js';
import { type Command, type CommandName, COMMANDS } from './commands/table.js';

const columns = (rows: readonly (readonly string[])[]): string => inColumns(rows, '  ');

function optionRow(name: OptionName): [string, string] {
  const { value, repeats, help }: Option = OPTIONS[name];
  if (typeof value === 'object')
    return [`--${name} VALUE`, `${help}: ${value.join(', ')}`.replace(/( \(default.*\))(: .*)/, '$2$1')];
  return [`--${name}${value ? ` ${value}` : ''}`, repeats ? `${help} (may be repeated)` : help];
}

export const optionsHelp = (names: readonly OptionName[]): string => columns(names.map(optionRow));

const examples = (lines: readonly string[]): string =>
  `Examples:\n${lines.map((line) => `  handoff-gate ${line}`).join('\n')}`;

export function commandHelp(name: CommandName): string {
  const command: Command = COMMANDS[name];
  const parts = [
    `Usage: handoff-gate ${name} [OPTIONS] ${command.operands}`.trim(),
    `${command.summary}.\n${command.details}`,
    ...(command.options.length > 0 ? [`Options:\n${optionsHelp(command.options)}`] : []),
    examples(command.examples),
  ];
  return `${parts.join('\n\n')}\n`;
}

export function generalHelp(): string {
  const parts = [
    'Usage: handoff-gate [COMMAND] [OPTIONS]',
    'Checks that the context files, handoffs and Tasker exports in a repository are true and usable.',
    `Commands:\n${columns(Object.entries(COMMANDS).map(([name, { operands, summary }]) => [`${name} ${operands}`, summary]))}`,
    'Exit codes: 0 the gate passes, 1 it fails, 2 it could not check.',
    examples(['init', 'check --all', 'check --help']),
  ];
  return `${parts.join('\n\n')}\n`;
}
