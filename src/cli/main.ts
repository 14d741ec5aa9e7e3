import manifest from '../../package.json' with { type: 'json' };
import { describeFailure, GateError } from '../model/errors.js';
import { didYouMean } from '../text/nearest.js';
import { quote } from '../text/phrases.js';
import { type Args, type OptionName, OPTIONS, readArgs } from './args.js';
import { type Command, type CommandName, COMMANDS, isCommand } from './commands/table.js';
import { commandHelp, generalHelp } from './help.js';
import { print, warn } from './output.js';

const CANNOT_CHECK = 2;

function unknown(what: string, word: string, candidates: readonly string[]): GateError {
  return new GateError(`unknown ${what} ${quote(word)}; ${didYouMean(word, candidates)}`);
}

function checkUsage(name: CommandName, { options, operands }: Args): void {
  const command: Command = COMMANDS[name];
  const stray = (Object.keys(options) as OptionName[]).find((option) => !command.options.includes(option));
  if (stray) throw new GateError(`${name} has no option --${stray}; see handoff-gate ${name} --help`);
  const form = options.format === 'sarif' ? 'SARIF' : options.format === 'gitlab' && 'GitLab';
  if (form && command.hasNoFindings) throw new GateError(`${name} has no ${form} form; use text, json or markdown`);
  const [least, most] = command.arity;
  if (operands.length < least) throw new GateError(`${name} needs a file; see handoff-gate ${name} --help`);
  if (operands.length > most)
    throw new GateError(`unexpected argument ${quote(operands[most] ?? '')}; see handoff-gate ${name} --help`);
}

async function checkOutput({ options, operands }: Args): Promise<void> {
  const { output, config = '', consumed = '' } = options;
  if (output === undefined || output === '-') return;
  const { guardOutput } = await import('../workspace/output-guard.js');
  await guardOutput('--output', output, [...operands, config, consumed], options);
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const parsed = readArgs(argv);
  // These are words too, since npx takes a leading --help or --version as its own.
  const [isHelpWord, isVersionWord] = [parsed.operands[0] === 'help', parsed.operands[0] === 'version'];
  const [word, ...operands] = parsed.operands.slice(isHelpWord || isVersionWord ? 1 : 0);
  const [flag] = parsed.unknown;
  if (flag !== undefined)
    throw unknown(
      'option',
      flag,
      Object.keys(OPTIONS).map((name) => `--${name}`),
    );
  const name = word ?? 'check';
  if (!isCommand(name)) {
    if (/[./\\]/.test(name)) throw new GateError(`${quote(name)} is not a command; to check it, put check before it`);
    throw unknown('command', name, Object.keys(COMMANDS));
  }

  if (parsed.options.version ?? isVersionWord) {
    await print(`${manifest.version}\n`);
  } else if (parsed.options.help ?? isHelpWord) {
    await print(word ? commandHelp(name) : generalHelp());
  } else {
    const { options } = parsed;
    // `--commits a b` is a list too.
    const list = name === 'scenario' && (['commits', 'prs'] as const).find((option) => options[option]);
    const args = list
      ? { options: { ...options, [list]: [...(options[list] ?? []), ...operands] }, operands: [] }
      : { options, operands };
    checkUsage(name, args);
    await checkOutput(args);
    return COMMANDS[name].run(args);
  }
  return 0;
}

export async function main(argv: readonly string[]): Promise<void> {
  try {
    process.exitCode = await dispatch(argv);
  } catch (error) {
    process.exitCode = CANNOT_CHECK;
    await warn(`handoff-gate: ${describeFailure(error)}`);
  }
}
