// Prints the Tasker catalog's entries for `explain`.
import type { Spec } from '../../formats/tasker/catalog/index.js';
import { type ManualEntry, manualEntry } from '../../formats/tasker/catalog/manual.js';
import type { Matches } from '../../formats/tasker/catalog/search.js';
import { fence, inertJson, prose } from '../../report/escape.js';
import { inColumns } from '../../text/columns.js';
import type { Options } from '../args.js';

const table = (rows: readonly (readonly string[])[]): string => inColumns(rows, '  ');

interface Style {
  readonly heading: (text: string) => string;
  readonly prose: (text: string) => string;
  readonly block: (text: string, language: string) => string;
}

const PLAIN: Style = { heading: String, prose: String, block: String };
const MARKDOWN: Style = { heading: (text) => `### ${prose(text)}`, prose, block: fence };

function entryParts({ kind, code, name, arguments: args, notes, xml }: ManualEntry, style: Style): string[] {
  const rows = (args ?? []).map((each) => [each.sr, each.element, each.name, each.values]);
  return [
    style.heading(`${name}: Tasker ${kind} ${code}`),
    ...(rows.length > 0 ? [style.block(table(rows), 'text')] : []),
    notes.map(style.prose).join('\n'),
    style.block(xml, 'xml'),
  ];
}

const listParts = (title: string, specs: readonly Spec[], style: Style): string[] => [
  style.prose(`${title} To see one, run handoff-gate explain with its kind and code.`),
  style.block(table(specs.map(({ kind, code, name }) => [`${kind.toLowerCase()} ${code}`, name])), 'text'),
];

export function describeMatches({ chosen, others }: Matches, format: Options['format']): string {
  if (format === 'json') return inertJson([...(chosen ? [chosen] : []), ...others].map(manualEntry));
  const style = format === 'markdown' ? MARKDOWN : PLAIN;
  const parts = [
    ...(chosen ? entryParts(manualEntry(chosen), style) : []),
    ...(others.length > 0 ? listParts(chosen ? 'These also fit.' : `${others.length} fit.`, others, style) : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
