import type { Fault } from '../../../../model/rule.js';
import { findFrontMatter } from '../../../../parse/front-matter.js';
import { parseJson, valueOf } from '../../../../parse/json.js';
import { loadYaml } from '../../../../parse/on-demand.js';
import { type Span, textAt } from '../../../../text/lines.js';
import { formByName } from '../../names.js';
import type { Outline } from '../outline.js';
import { commentsIn } from './comments.js';
import { dataSections, withNumbersAsWritten } from './data.js';
import { markdownSections } from './markdown.js';
import { jsonPlace, type Place, yamlPlace } from './places.js';
import { textSections } from './text.js';

type Part = Omit<Outline, 'form'>;

const joined = (parts: readonly Part[]): Part => ({
  sections: parts.flatMap(({ sections }) => sections),
  comments: parts.flatMap(({ comments = [] }) => comments),
  repeatedKey: parts.find(({ repeatedKey }) => repeatedKey)?.repeatedKey,
  problem: parts.find(({ problem }) => problem)?.problem,
});

function asText(text: string, span: Span, { at, ...fault }: Fault): Part {
  const problem = { ...fault, at: at && { start: span.start + at.start, end: span.start + at.end } };
  return { sections: textSections(text, span), problem };
}

const asData = (text: string, span: Span, value: unknown, root: Place | undefined): Part => ({
  sections: root ? dataSections(withNumbersAsWritten(text, value, root), root) : [],
  comments: commentsIn(text, span, root),
  repeatedKey: root?.repeatedKey,
});

function readJson(text: string): Part {
  const parsed = parseJson(text);
  const whole = { start: 0, end: text.length };
  if ('problem' in parsed) return asText(text, whole, parsed.problem);
  return asData(text, whole, valueOf(parsed.root), jsonPlace(parsed.root));
}

async function readYamlDocument(text: string, span: Span): Promise<Part> {
  const parsed = (await loadYaml()).parseYaml(textAt(text, span));
  if ('problem' in parsed) return asText(text, span, parsed.problem);
  const { contents } = parsed.document;
  return asData(text, span, parsed.value, contents ? yamlPlace(contents, span.start) : undefined);
}

/** Front matter and a body are two documents. */
async function readYaml(text: string): Promise<Part> {
  const starts = [0, ...[...text.matchAll(/^---(?=\s|$)/gm)].map(({ index }) => index)];
  const documents = starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }));
  return joined(await Promise.all(documents.map((span) => readYamlDocument(text, span))));
}

/** Keys in lower case, and no heading below the title, which YAML reads as a comment. */
const looksLikeYaml = (body: string): boolean =>
  !/^#{2,6} /m.test(body) && /^[a-z_]+:(?:\s|$)/.test(/^[^#\s].*/m.exec(body)?.[0] ?? '');

async function readBody(text: string, start: number): Promise<Part> {
  const asYaml = looksLikeYaml(text.slice(start)) && (await readYamlDocument(text, { start, end: text.length }));
  return asYaml && !asYaml.problem ? asYaml : { sections: await markdownSections(text, start) };
}

async function readMarkdown(text: string): Promise<Part> {
  const front = findFrontMatter(text);
  // A file may also open with a rule.
  if (!front || !/^\s*[\w-]+:/.test(/^[^#\s].*/m.exec(textAt(text, front))?.[0] ?? '')) return readBody(text, 0);
  if (front.bodyStart !== undefined) {
    return joined([await readYamlDocument(text, front), await readBody(text, front.bodyStart)]);
  }
  const message = 'the front matter has no closing ---';
  return {
    ...(await readBody(text, front.start)),
    problem: { ruleId: 'file/unreadable', message, at: { start: 0, end: 3 } },
  };
}

/** Reads a handoff in Markdown, text, JSON or YAML. Every word of it is in a title, an item or a comment. */
export async function readOutline(path: string, text: string): Promise<Outline> {
  if (/\.txt$/i.test(path)) return { form: 'text', sections: textSections(text, { start: 0, end: text.length }) };
  const form = formByName(path) ?? (/^\s*\{/.test(text) ? 'json' : 'markdown');
  if (form === 'json') return { form, ...readJson(text) };
  return { form, ...(await (form === 'yaml' ? readYaml(text) : readMarkdown(text))) };
}
