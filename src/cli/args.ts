import { parseArgs } from 'node:util';
import { GateError } from '../model/errors.js';
import { FAIL_ON } from '../model/severity.js';
import { quote } from '../text/phrases.js';

const FORMATS = ['text', 'json', 'markdown', 'sarif', 'gitlab'] as const;

export interface Option {
  /** What its value is called in the help, or the values that it allows. A switch has none. */
  readonly value?: string | readonly string[];
  readonly repeats?: true;
  readonly help: string;
}

export const OPTIONS = {
  staged: { help: 'Check the staged content, not the working copy (the default)' },
  base: { value: 'REF', help: 'Check what changed since the merge base with REF' },
  head: { value: 'REF', help: 'The other end of --base (default: HEAD)' },
  all: { help: 'Check every file on disk that git does not ignore' },
  discover: { help: 'Of the paths given, check only those that are recognised' },
  fix: { help: 'Apply the safe fixes on disk, and report what is left' },
  verbose: { help: 'Print the whole report, also as a hook' },
  format: { value: FORMATS, help: 'The form of the output (default: text)' },
  output: { value: 'FILE', help: 'Write the output to FILE' },
  'fail-on': { value: FAIL_ON, help: 'When to exit with 1 (default: operational)' },
  now: { value: 'TIME', help: 'Take this ISO 8601 time as the present' },
  config: { value: 'FILE', help: 'Use FILE in place of .handoff-gate.json' },
  consumed: { value: 'FILE', help: 'A list of consumed tokens: one a line, or a JSON array' },
  repo: { value: 'OWNER/NAME', help: 'The repository in the tessl command (default: origin)' },
  workspace: { value: 'NAME', help: 'The workspace in the tessl command' },
  commits: { value: 'A,B', repeats: true, help: 'Commits to make scenarios from' },
  prs: { value: '1,2', repeats: true, help: 'Pull requests to make scenarios from' },
  suggest: { value: 'N', help: 'Suggest up to N commits (default: 5)' },
  by: { value: 'NAME', help: "Who is resuming (default: git's user name)" },
  'idempotency-key': { value: 'KEY', help: 'Lets the same call succeed again, for a retry after a crash' },
  objective: { value: 'TEXT', help: 'What the work is meant to achieve' },
  completed: { value: 'TEXT', repeats: true, help: 'Something that is done' },
  unresolved: { value: 'TEXT', repeats: true, help: 'A blocker or open question' },
  assumption: { value: 'TEXT', repeats: true, help: 'Something taken to be true' },
  'next-action': { value: 'TEXT', help: 'The first thing to do on resuming' },
  risk: { value: 'TEXT', repeats: true, help: 'Something that could go wrong' },
  from: { value: 'FILE', help: "Convert another tool's JSON, YAML or Markdown handoff" },
  'new-token': { help: 'Replace the token even if it is not consumed' },
  action: { value: 'OWNER/REPO@REF', help: 'Where the Action is hosted' },
  agent: { value: 'A,B', repeats: true, help: 'Also set up claude, codex, gemini, cursor, copilot or all' },
  'no-guidance': { help: 'Write no guidance for agents' },
  'dry-run': { help: 'Print what would change, and write nothing' },
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

type ValueOf<O> = O extends { repeats: true }
  ? string[]
  : O extends { value: readonly (infer Choice)[] }
    ? Choice
    : O extends { value: string }
      ? string
      : boolean;

export type Options = { readonly [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> };

export interface Args {
  readonly options: Options;
  readonly operands: readonly string[];
}

function checkValue(flag: string, { value: expected }: Option, given: string | undefined, isInline: boolean): void {
  if (expected === undefined) {
    if (given !== undefined) throw new GateError(`${flag} takes no value`);
  } else if (given === undefined || (!isInline && /^--[a-z-]+$/.test(given))) {
    throw new GateError(`${flag} needs a value`);
  } else if (typeof expected !== 'string' && !expected.includes(given)) {
    throw new GateError(`${flag} must be one of ${expected.join(', ')}, not ${quote(given)}`);
  }
}

/** The parser is lenient, so that each mistake gets one line in our own words. `unknown` has the options that do not exist. */
export function readArgs(argv: readonly string[]): Args & { readonly unknown: readonly string[] } {
  const known = new Map<string, Option>(Object.entries(OPTIONS));
  const config = [...known].map(
    ([name, { value, repeats = false }]) => [name, { type: value ? 'string' : 'boolean', multiple: repeats }] as const,
  );
  const { values, positionals, tokens } = parseArgs({
    args: [...argv],
    options: {
      ...Object.fromEntries(config),
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
    strict: false,
    allowPositionals: true,
    tokens: true,
  });
  const unknown: string[] = [];
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option = known.get(token.name);
    if (option) checkValue(token.rawName, option, token.value, token.inlineValue === true);
    else unknown.push(token.rawName);
  }
  return { options: values as Options, operands: positionals, unknown };
}
