// The parts of the docs that are read from the declarations which the product itself uses.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { type OptionName, OPTIONS } from '../../src/cli/args.js';
import { type Command, COMMANDS } from '../../src/cli/commands/table.js';
import { optionsHelp } from '../../src/cli/help.js';
import { ACTION_PLACEHOLDER, workflowFor } from '../../src/cli/setup/ci.js';
import { allRules } from '../../src/engine/formats.js';
import { CONVENTIONS } from '../../src/formats/context/read/conventions.js';
import { code, fence } from '../../src/report/escape.js';
import { table } from '../../src/report/markdown-parts.js';
import { ruleMarkdown } from '../../src/report/rule-text.js';
import { groupBy } from '../../src/text/collections.js';

interface Described {
  readonly description?: string;
  readonly default?: string | number;
  readonly enum?: readonly string[];
  readonly $ref?: string;
  readonly properties?: Record<string, Described>;
}

type Blocks = Record<string, string>;

const read = (path: string): string => readFileSync(path, 'utf8');
const listing = (text: string, language: string): string => fence(text.trimEnd(), language);
const defaultOf = (entry: Described): string => (entry.default === undefined ? '' : code(String(entry.default)));

async function rules(): Promise<string> {
  const areas = [...groupBy(await allRules(), ({ id }) => id.slice(0, id.indexOf('/')))];
  const index = table(
    ['Area', 'Rules'],
    areas.map(([area, members]) => [
      area,
      members.map(({ id }) => `[${id.slice(area.length + 1)}](#${id.replace('/', '')})`).join(', '),
    ]),
  );
  return [index, ...areas.flatMap(([area, members]) => [`## ${area}`, ...members.map(ruleMarkdown)])].join('\n\n');
}

const commands = (): string =>
  Object.entries<Command>(COMMANDS)
    .map(([name, { operands, summary }]) => `- **${code(`${name} ${operands}`.trim())}** ${summary}.`)
    .join('\n');

const options = (): string => listing(optionsHelp(Object.keys(OPTIONS) as OptionName[]), 'text');

const conventions = (): string =>
  [...groupBy(CONVENTIONS, ({ tool }) => tool)]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([tool, rows]) => {
      const files = rows.flatMap(({ globs, needs }) =>
        globs.map((glob) => code(glob) + (needs ? ` (if there is a ${code(`${needs}/`)})` : '')),
      );
      return `- **${tool}:** ${files.join(', ')}`;
    })
    .join('\n');

function configKeys(): string {
  const schema = JSON.parse(read('schemas/config.schema.json')) as Described & {
    definitions: Record<string, Described>;
  };
  const rowsOf = ({ properties = {} }: Described, prefix: string): string[][] =>
    Object.entries(properties).flatMap(([name, entry]) => {
      if (entry.properties) return rowsOf(entry, `${prefix}${name}.`);
      const { description } = { ...schema.definitions[entry.$ref?.split('/').at(-1) ?? ''], ...entry };
      const choices = entry.enum ? ` One of ${entry.enum.map(code).join(', ')}.` : '';
      return description ? [[code(prefix + name), defaultOf(entry), description + choices]] : [];
    });
  return table(['Key', 'Default', 'Meaning'], rowsOf(schema, ''));
}

function actionTables(): Blocks {
  const { inputs, outputs } = parse(read('action.yml')) as Record<'inputs' | 'outputs', Record<string, Described>>;
  return {
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [code(name), defaultOf(input), input.description ?? '']),
    ),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, { description = '' }]) => [code(name), description]),
    ),
  };
}

export const reference = async (): Promise<Blocks> => ({
  rules: await rules(),
  commands: commands(),
  options: options(),
  conventions: conventions(),
  'config-keys': configKeys(),
  ...actionTables(),
  workflow: listing(workflowFor(ACTION_PLACEHOLDER), 'yaml'),
  packet: listing(read('examples/handoffs/good.handoff.json').replace(/.*"\$schema".*\n/, ''), 'json'),
});
