import { allRules } from '../../engine/formats.js';
import { allSpecs, type Spec } from '../../formats/tasker/catalog/index.js';
import { actionSuggestedBy } from '../../formats/tasker/catalog/labels.js';
import { type ManualEntry, manualEntry } from '../../formats/tasker/catalog/manual.js';
import { type Matches, searchCatalog } from '../../formats/tasker/catalog/search.js';
import { GateError } from '../../model/errors.js';
import type { RuleInfo } from '../../model/rule.js';
import { fence, inertJson, prose } from '../../report/escape.js';
import { explainRule, listRules, ruleData, ruleMarkdown } from '../../report/rule-text.js';
import { didYouMean, nearest } from '../../text/nearest.js';
import { inColumns, quote } from '../../text/phrases.js';
import type { Args, Options } from '../args.js';
import { deliver } from '../output.js';

const table = (rows: readonly (readonly string[])[]): string => inColumns(rows, '  ');

interface Markup {
  readonly heading: (text: string) => string;
  readonly prose: (text: string) => string;
  readonly block: (text: string, language: string) => string;
}

const PLAIN: Markup = { heading: String, prose: String, block: String };
const MARKDOWN: Markup = { heading: (text) => `### ${prose(text)}`, prose, block: fence };

function entryParts({ kind, code, name, arguments: args, notes, xml }: ManualEntry, style: Markup): string[] {
  const rows = (args ?? []).map((each) => [each.sr, each.element, each.name, each.values]);
  return [
    style.heading(`${name}: Tasker ${kind} ${code}`),
    ...(rows.length > 0 ? [style.block(table(rows), 'text')] : []),
    notes.map(style.prose).join('\n'),
    style.block(xml, 'xml'),
  ];
}

const listParts = (title: string, specs: readonly Spec[], style: Markup): string[] => [
  style.prose(`${title} To see one, run handoff-gate explain with its kind and code.`),
  style.block(table(specs.map(({ kind, code, name }) => [`${kind.toLowerCase()} ${code}`, name])), 'text'),
];

function describeMatches({ chosen, others }: Matches, format: Options['format']): string {
  if (format === 'json') return inertJson([...(chosen ? [chosen] : []), ...others].map(manualEntry));
  const style = format === 'markdown' ? MARKDOWN : PLAIN;
  const parts = [
    ...(chosen ? entryParts(manualEntry(chosen), style) : []),
    ...(others.length > 0 ? listParts(chosen ? 'These also fit.' : `${others.length} fit.`, others, style) : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

function describeRules(rules: readonly RuleInfo[], format: Options['format'], asText: () => string): string {
  if (format === 'json') return inertJson(rules.map(ruleData));
  return format === 'markdown' ? `${rules.map(ruleMarkdown).join('\n\n')}\n` : asText();
}

function unknown(query: string, ids: readonly string[]): GateError {
  const names = [...ids, ...allSpecs().map(({ name }) => name)];
  const meant =
    ids.find((id) => id.endsWith(`/${query}`)) ??
    actionSuggestedBy(query)?.name ??
    nearest(query, names, query.length / 3);
  const advice = meant ? `did you mean ${meant}?` : 'try one word of its name, or list them with: explain action';
  return new GateError(`no rule, and no Tasker action, event or state, fits ${quote(query)}; ${advice}`);
}

async function explanation(query: string, format: Options['format']): Promise<string> {
  const rules = await allRules();
  if (query === '') return describeRules(rules, format, () => listRules(rules));
  const rule = rules.find(({ id }) => id === query);
  if (rule) return describeRules([rule], format, () => explainRule(rule));
  // A few actions have a slash in their name, but a rule's group before it means a rule.
  const ids = rules.map(({ id }) => id);
  if (ids.some((id) => query.startsWith(id.replace(/\/.*/, '/')))) {
    throw new GateError(`unknown rule ${quote(query)}; ${didYouMean(query, ids)}`);
  }
  const matches = searchCatalog(query);
  if (matches.chosen ?? matches.others.length > 0) return describeMatches(matches, format);
  const ofCheck = rules.filter(({ group }) => group === query.toLowerCase());
  if (ofCheck.length === 0) throw unknown(query, ids);
  return describeRules(ofCheck, format, () => listRules(ofCheck));
}

export async function explain({ options, operands }: Args): Promise<number> {
  await deliver(await explanation(operands.join(' '), options.format), options);
  return 0;
}
