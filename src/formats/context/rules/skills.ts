import { findFrontMatter } from '../../../parse/line-scanner.js';
import type { Problem, Span } from '../../../model/legacy.js';
import { baseName } from '../../../text/paths.js';
import { grouped } from '../../../text/phrases.js';
import { isRecord } from '../../../text/values.js';
import { SKILL_FILE } from '../read/conventions.js';
import { CONTEXT_RULES } from './examples.js';
import type { HealthRule } from '../../../context/health/tree.js';

const MAX_DESCRIPTION = 1024;
const FIRST_LINE: Span = { start: 0, end: 3 };

function metadataProblems(text: string, values: Record<string, unknown>): Problem[] {
  const rule = CONTEXT_RULES.skillMetadata;
  const missing = ['name', 'description'].filter((key) => (values[key] ?? '') === '');
  const problems: Problem[] = missing.map((key) => ({
    rule,
    message: `the front matter has no ${key}`,
    at: FIRST_LINE,
  }));
  const length = typeof values.description === 'string' ? Array.from(values.description.trim()).length : 0;
  if (length <= MAX_DESCRIPTION) return problems;
  const start = Math.max(0, text.search(/^description/m));
  const message = `the description has ${grouped(length)} characters; the limit is ${grouped(MAX_DESCRIPTION)}`;
  return [...problems, { rule, message, at: { start, end: start + 'description'.length } }];
}

export const skillHealth: HealthRule = async ({ path, kind, text, size }) => {
  const isSkill = baseName(path) === SKILL_FILE && /\/skills?\/[^/]+\/[^/]+$/.test(path);
  if (kind !== 'file' || !isSkill || (text === '' && size > 3)) return [];
  const broken = (message: string, at = FIRST_LINE): Problem[] => [
    { rule: CONTEXT_RULES.skillFrontMatter, message, at },
  ];
  const block = findFrontMatter(text);
  if (!block)
    return broken(
      /^---\s*?^\w+:/m.test(text) ? 'the front matter is not the first thing in the file' : 'there is no front matter',
    );
  if (block.bodyStart === undefined) return broken('the front matter is never closed with ---');

  const parsed = (await import('../../../parse/yaml.js')).parseYaml(text.slice(0, block.end));
  if ('problem' in parsed) return broken(`in the front matter: ${parsed.problem.message}`, parsed.problem.at);
  return metadataProblems(text, isRecord(parsed.value) ? parsed.value : {});
};
