import type { SourceFile } from '../../../model/format.js';
import type { Problem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { loadYaml } from '../../../parse/on-demand.js';
import { oncePer } from '../../../text/lazy.js';
import type { Span } from '../../../text/lines.js';
import { baseName } from '../../../text/paths.js';
import { isRecord } from '../../../text/values.js';
import { SKILL_FILE } from './conventions.js';
import { usesTool } from './listing.js';
import { aliasesOf } from './roles.js';

export const FIRST_LINE: Span = { start: 0, end: 3 };

export const isSkill = (path: string): boolean =>
  baseName(path) === SKILL_FILE && /\/skills?\/[^/]+\/[^/]+$/.test(path);

export const isClaudeSubagent = (path: string): boolean => /^\.claude\/agents\/.*\.md$/.test(path);

/** A page for people that lies among skills or subagents: README.md, INDEX.md, _template.md. */
export const isSidePage = (path: string): boolean =>
  /^(?:[_.]|readme\b|index\.|template\.)/i.test(baseName(path)) || /^[A-Z_-]+\.md$/.test(baseName(path));

/** Why a file has no front matter that a loader would find. */
export function frontMatterFault(text: string): string | undefined {
  const block = findFrontMatter(text);
  if (block) return block.bodyStart === undefined ? 'the front matter is never closed with ---' : undefined;
  return /^---[ \t]*[\r\n]+\w+:/m.test(text)
    ? 'the front matter is not the first thing in the file'
    : 'there is no front matter';
}

type Header = { readonly values: Record<string, unknown> } | { readonly problem: Problem };

/** Undefined for a file that is not a skill. */
export const headerOf = oncePer(async ({ path, kind, text }: SourceFile): Promise<Header | undefined> => {
  if (kind !== 'file' || !isSkill(path)) return undefined;
  const fault = frontMatterFault(text);
  if (fault) return { problem: { message: fault, at: FIRST_LINE } };
  const parsed = (await loadYaml()).parseYaml(text.slice(0, findFrontMatter(text)?.end));
  if ('value' in parsed) return { values: isRecord(parsed.value) ? parsed.value : {} };
  const { message, at = FIRST_LINE } = parsed.problem;
  return { problem: { message: `in the front matter: ${message}`, at } };
});

/** Whether nothing shows that an agent other than Claude Code, the most lenient, loads this skill. */
export const isOnlyForClaude = async (path: string, run: Run): Promise<boolean> =>
  ((await aliasesOf(run)).get(path) ?? [{ path }]).every((each) => each.path.startsWith('.claude/')) &&
  !(await usesTool('GitHub Copilot', run));
