// The one reader of handoffs, for packets and free-form files alike.
import type { Fault } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { parseJson } from '../../../parse/json.js';
import { loadMarkdown, loadYaml } from '../../../parse/on-demand.js';
import { lazy } from '../../../text/lazy.js';
import { type Span, textAt } from '../../../text/lines.js';
import { isRecord, tryParseJson } from '../../../text/values.js';
import { formByName } from '../paths.js';
import { commentsIn, type DataNode, jsonNode, repeatedKeyIn, yamlNode } from './data-nodes.js';
import { dataSections } from './data.js';
import { markdownSections } from './markdown.js';
import type { Outline } from './outline.js';
import { hiddenIn, rowsOf } from './rows.js';
import { textSections } from './text.js';

type Part = Omit<Outline, 'form'>;

const joined = (parts: readonly Part[]): Part => ({
  root: parts.find(({ root }) => root)?.root,
  rows: parts.flatMap(({ rows }) => rows),
  sections: () => parts.flatMap(({ sections }) => sections()),
  comments: () => parts.flatMap(({ comments }) => comments()),
  repeatedKey: () => parts.map(({ repeatedKey }) => repeatedKey?.()).find(Boolean),
  problem: parts.find(({ problem }) => problem)?.problem,
});

const asText = (text: string, span: Span): Part => ({
  rows: [],
  sections: () => textSections(text, span),
  comments: () => [],
});

function asBroken(text: string, span: Span, { at, ...fault }: Fault): Part {
  const problem = { ...fault, at: at && { start: span.start + at.start, end: span.start + at.end } };
  return { ...asText(text, span), problem };
}

const asData = (text: string, span: Span, root: DataNode | undefined): Part => ({
  root,
  rows: [],
  sections: () => (root ? dataSections(root) : []),
  comments: () => commentsIn(text, span, root),
  repeatedKey: () => root && repeatedKeyIn(root),
});

const wholeOf = (text: string): Span => ({ start: 0, end: text.length });

function readJson(text: string): Part {
  const parsed = parseJson(text);
  if ('problem' in parsed) return asBroken(text, wholeOf(text), parsed.problem);
  return { ...asData(text, wholeOf(text), jsonNode(parsed.root, text)), extension: parsed.extension };
}

async function readYamlAt(text: string, span: Span): Promise<Part> {
  const parsed = (await loadYaml()).parseYaml(textAt(text, span));
  if ('problem' in parsed) return asBroken(text, span, parsed.problem);
  const { document, value, secondDocument } = parsed;
  const root = document.contents ? yamlNode(document.contents, value, text, span.start) : undefined;
  return { ...asData(text, span, root), secondDocument };
}

/** Some tools write front matter and a body, which are two documents. A slip in one leaves the other readable. */
async function readYaml(text: string): Promise<Part> {
  const whole = await readYamlAt(text, wholeOf(text));
  const { problem, secondDocument } = whole;
  const starts = [0, ...[...text.matchAll(/^---(?=\s|$)/gm)].map(({ index }) => index)];
  if (starts.length === 1 || (!problem && secondDocument === undefined)) return whole;
  const documents = starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }));
  return { ...joined(await Promise.all(documents.map((span) => readYamlAt(text, span)))), problem, secondDocument };
}

/** Text that was pasted from a chat may have a no-break space after a # or a bullet. */
const SPACE_AFTER_MARK = /^([ \t]*(?:#{1,6}|[-*+]|\d{1,9}[.)]))\u00a0/gm;

async function readMarkdownAt(text: string, spans: readonly Span[]): Promise<Part> {
  const { parseMarkdown } = await loadMarkdown();
  const source = text.replace(SPACE_AFTER_MARK, '$1 ');
  const parsed = spans.map(({ start, end }) => parseMarkdown(source.slice(0, end), start));
  const rows = parsed.flatMap((markdown) => rowsOf(markdown, source));
  return {
    rows,
    sections: () => markdownSections(source, rows),
    comments: () => parsed.flatMap((markdown) => hiddenIn(markdown, source)),
  };
}

const firstLineOf = (text: string): string => /^[^#\s].*/m.exec(text)?.[0] ?? '';

/** Keys in lower case, and no heading below the title, which YAML reads as a comment. */
const looksLikeYaml = (body: string): boolean => !/^#{2,6} /m.test(body) && /^[a-z_]+:(?:\s|$)/.test(firstLineOf(body));

async function readBody(text: string, start: number): Promise<Part> {
  const span = { start, end: text.length };
  const markdown = await readMarkdownAt(text, [span]);
  const yaml = looksLikeYaml(text.slice(start)) ? await readYamlAt(text, span) : undefined;
  return yaml && !yaml.problem ? { ...yaml, root: undefined, rows: markdown.rows } : markdown;
}

async function readMarkdown(text: string): Promise<Part> {
  const front = findFrontMatter(text);
  // A file may also open with a rule.
  if (!front || !/^["']?\w[\w -]*["']?:/.test(firstLineOf(textAt(text, front)))) return readBody(text, 0);
  if (front.bodyStart === undefined) {
    const problem = {
      ruleId: 'file/unreadable',
      message: 'the front matter has no closing ---',
      at: { start: 0, end: 3 },
    };
    return { ...(await readBody(text, front.start)), problem };
  }
  const head = await readYamlAt(text, front);
  return { ...joined([head, await readBody(text, front.bodyStart)]), brokenFrontMatter: head.problem && front };
}

const READERS = {
  json: readJson,
  yaml: readYaml,
  markdown: readMarkdown,
  text: (text: string) => asText(text, wholeOf(text)),
};

const outlineOf = (form: Outline['form'], part: Part): Outline => ({ ...part, form, sections: lazy(part.sections) });

/** Every word of the text is in a title, an item or a comment. */
export const readOutline = async (text: string, form: Outline['form']): Promise<Outline> =>
  outlineOf(form, await READERS[form](text));

/** Parsing takes some hundred times the text's size in memory. */
export const READ_AT_EACH_END = 200_000;

/** A log grows at one of its ends, so of a very long one only those are read. No parser reads a part of JSON or YAML. */
export async function readAbridgedOutline(text: string, form: Outline['form']): Promise<Outline> {
  if (text.length <= 2 * READ_AT_EACH_END) return readOutline(text, form);
  const lineStartBefore = (offset: number): number =>
    offset - (/[\r\n](.*)$/.exec(text.slice(offset - 1000, offset))?.[1]?.length ?? 0);
  const ends = [
    { start: 0, end: lineStartBefore(READ_AT_EACH_END) },
    { start: lineStartBefore(text.length - READ_AT_EACH_END), end: text.length },
  ];
  const part = form === 'markdown' ? await readMarkdownAt(text, ends) : joined(ends.map((span) => asText(text, span)));
  return outlineOf(form, { ...part, isAbridged: true });
}

/** Of a file in anyone's own words. */
export function freeformFormOf(path: string, text: string): Outline['form'] {
  if (/\.txt$/i.test(path)) return 'text';
  const form = formByName(path) ?? 'markdown';
  return form === 'markdown' && /^\s*\{/.test(text) && isRecord(tryParseJson(text)) ? 'json' : form;
}
