import type { SourceFile } from '../../../model/format.js';
import { defineRule, type Problem } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { loadYaml } from '../../../parse/on-demand.js';
import { oncePer } from '../../../text/lazy.js';
import type { Span } from '../../../text/lines.js';
import { baseName } from '../../../text/paths.js';
import { grouped } from '../../../text/phrases.js';
import { isRecord } from '../../../text/values.js';
import { SKILL_FILE } from '../read/conventions.js';
import type { ContextSubject } from '../subject.js';
import { goodSkill, skill } from './examples.js';

const MAX_DESCRIPTION = 1024;
const FIRST_LINE: Span = { start: 0, end: 3 };

type Header = { readonly values: Record<string, unknown> } | { readonly problem: Problem };

/** Undefined for a file that is not a skill. */
const headerOf = oncePer(async ({ path, kind, text }: SourceFile): Promise<Header | undefined> => {
  if (kind !== 'file' || baseName(path) !== SKILL_FILE || !/\/skills?\/[^/]+\/[^/]+$/.test(path)) return undefined;
  const broken = (message: string, at = FIRST_LINE): Header => ({ problem: { message, at } });
  const block = findFrontMatter(text);
  if (!block)
    return broken(
      /^---\s*?^\w+:/m.test(text) ? 'the front matter is not the first thing in the file' : 'there is no front matter',
    );
  if (block.bodyStart === undefined) return broken('the front matter is never closed with ---');
  const parsed = (await loadYaml()).parseYaml(text.slice(0, block.end));
  if ('problem' in parsed) return broken(`in the front matter: ${parsed.problem.message}`, parsed.problem.at);
  return { values: isRecord(parsed.value) ? parsed.value : {} };
});

export const skillFrontMatter = defineRule<ContextSubject>({
  id: 'context/skill-front-matter',
  group: 'health',
  severity: 'warning',
  reason:
    'Most loaders drop a skill unless it opens with closed, valid YAML front matter. Claude Code is more lenient, which hides the fault.',
  recovery: 'Start {file} with YAML between two --- lines, and quote any value that contains a colon.',
  bad: () => skill('name: review\ndescription: Reviews code: style and logic'),
  good: goodSkill,
  async check({ file }) {
    const header = await headerOf(file);
    return header && 'problem' in header ? [header.problem] : [];
  },
});

export const skillMetadata = defineRule<ContextSubject>({
  id: 'context/skill-metadata',
  group: 'health',
  severity: 'warning',
  reason: 'An agent picks a skill by its name and description, and loaders refuse a description over 1,024 characters.',
  recovery: 'Give {file} a name, and a description of at most 1,024 characters.',
  bad: () => skill('name: review'),
  good: goodSkill,
  async *check({ file, text }) {
    const header = await headerOf(file);
    if (!header || 'problem' in header) return;
    const { values } = header;
    for (const key of ['name', 'description'])
      if ((values[key] ?? '') === '') yield { message: `the front matter has no ${key}`, at: FIRST_LINE };
    const length = typeof values.description === 'string' ? Array.from(values.description.trim()).length : 0;
    if (length <= MAX_DESCRIPTION) return;
    const start = Math.max(0, text.search(/^description/m));
    const message = `the description has ${grouped(length)} characters; the limit is ${grouped(MAX_DESCRIPTION)}`;
    yield { message, at: { start, end: start + 'description'.length } };
  },
});
