// A name that any project may have need not mean the one that was removed here.
import { baseName, directoryOf } from '../text/paths.js';
import type { PathMention } from './read/paths.js';
import type { ClaimSubject } from './subject.js';
import type { Removal } from './timeline.js';

const COMMON_NAME =
  /^(?:(?:index|main|lib|mod|app|utils?|types|config|settings|setup|__init__|page|layout|route|package|tsconfig|manifest|mcp|pyproject|tasks|Cargo|README|SKILL|AGENTS|CLAUDE|summary|requirements)\.\w+|go\.(?:mod|sum)|\.env.*|src|tests?|docs?|build|dist|examples?|scripts)$/;

/** A route's parameter, as in `[id]/page.tsx`, makes a name no less common. */
export const isCommonName = (tail: string): boolean => COMMON_NAME.test(tail.replace(/^(?:\[[^/]*\]\/)+/, ''));

/** Such as `(shop)`, which is in no address, and so is often left out of a path. */
const ROUTE_GROUPS = /(?:\/\([^/]*\))+$/;

/** A lone `public/` could be any project's, unless the file also names the directory that held it. */
export function isMeantBy({ file }: ClaimSubject, tail: string, { path, files }: Removal): boolean {
  if (files[0] === path || tail.includes('/')) return true;
  return [directoryOf(path), directoryOf(path).replace(ROUTE_GROUPS, '')].some(
    (parent) => file.path.startsWith(`${directoryOf(parent)}/`) || file.text.includes(baseName(parent)),
  );
}

const ON_DEMAND = /^\.[\w-]+\/(?:skills?|commands|agents|prompts)\//;
const AGENT_DIRECTORY = /^\.[\w-]+\/(?:skills?|commands|agents|prompts|rules)$/;

/** A skill or a command often explains a tool: "your tsconfig.json", or "agents go in `.cursor/agents/<name>.md`". */
export function isAboutAnyProject({ file }: ClaimSubject, mention: PathMention, removal: Removal): boolean {
  const { path, setting, anchor, at } = mention;
  if (!ON_DEMAND.test(file.path) || removal.path !== path) return false;
  if (AGENT_DIRECTORY.test(path)) return /^\/[<{*]/.test(file.text.slice(at.end, at.end + 2));
  return setting === 'prose' && anchor === 'loose' && !mention.isDirectory && isCommonName(path);
}
