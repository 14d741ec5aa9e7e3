// Whether a file defines a skill, a subagent or a command, and for which agents.
import { oncePer } from '../../../text/lazy.js';
import { baseName, directoryOf } from '../../../text/paths.js';
import type { ContextSubject } from '../subject.js';
import { SKILL_FILE } from './conventions.js';
import { loadedFiles } from './listing.js';
import { packagesOf, skillOf } from './published.js';
import { aliasesOf } from './roles.js';

export interface Definition {
  readonly kind: 'skill' | 'subagent' | 'command';
  /** The agents that are known to load it in this repository. */
  readonly tools: readonly string[];
  /** The repository offers it to other projects, and so to any agent. */
  readonly isPublished: boolean;
}

/** A page for people that lies among skills or subagents: README.md, INDEX.md, _template.md. */
export const isSidePage = (path: string): boolean =>
  /^(?:[_.]|readme\b|index\.|template\.)/i.test(baseName(path)) || /^[A-Z_-]+\.md$/.test(baseName(path));

function kindOf(path: string): Definition['kind'] | undefined {
  if (baseName(path) === SKILL_FILE) return 'skill';
  if (!path.endsWith('.md') || isSidePage(path)) return undefined;
  const directory = /^\/(agents?|commands?|prompts)\//.exec(path.replace(/^(?:.*\/)?\.[\w-]+(?=\/)/, ''))?.[1];
  return directory === undefined ? undefined : directory.startsWith('agent') ? 'subagent' : 'command';
}

/** Agents that also load skills from another's directory. */
const SHARED_SKILLS: Record<string, readonly string[]> = {
  'Claude Code': ['GitHub Copilot'],
  Codex: ['GitHub Copilot', 'Gemini'],
};

export const definitionOf = oncePer(async ({ file, role, run }: ContextSubject): Promise<Definition | undefined> => {
  if (file.kind !== 'file' || role.kind !== 'instructions') return undefined;
  const [aliases, packages, loaded] = await Promise.all([aliasesOf(run), packagesOf(run), loadedFiles(run)]);
  const skill = skillOf(file.path, packages);
  // A SKILL.md inside another skill is one of its samples.
  if (skill !== undefined && skill !== directoryOf(file.path)) return undefined;

  const names = aliases.get(file.path) ?? [];
  const isPublished = role.portableIn !== undefined && !names.some(({ path }) => path === file.path);
  const inPlugin = `/${file.path.slice(role.portableIn?.length).replace(/^\//, '')}`;
  const kind = [...names.map(({ path }) => path), ...(isPublished ? [inPlugin] : [])].map(kindOf).find(Boolean);
  if (!kind) return undefined;

  const own = names.map(({ tool }) => (tool === 'AGENTS.md standard' ? 'Codex' : tool));
  const others = kind === 'skill' ? own.flatMap((tool) => SHARED_SKILLS[tool] ?? []) : [];
  const inUse = others.filter((tool) => loaded.some((each) => each.tool === tool));
  return { kind, tools: [...new Set([...own, ...inUse])], isPublished };
});
