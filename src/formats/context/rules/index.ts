import { overBudget } from './budgets.js';
import { byteOrderMark } from './byte-order-mark.js';
import { copiesDiffer } from './copies.js';
import { deadImport } from './dead-import.js';
import { shadowedAgents } from './imports.js';
import { brokenSymlink, symlinkAsText } from './links.js';
import { misnamed, tesslCache } from './names.js';
import { mdcFrontMatter, wrongScopeKey } from './scoped.js';
import { skillLayout } from './skill-layout.js';
import { argumentHint, linkedSkill, skillFrontMatter, skillMetadata } from './skills.js';
import { subagentMetadata } from './subagents.js';
import { unmatchedGlobs } from './unmatched-globs.js';

export const HEALTH_RULES = [
  brokenSymlink,
  symlinkAsText,
  skillFrontMatter,
  skillMetadata,
  argumentHint,
  linkedSkill,
  subagentMetadata,
  byteOrderMark,
  deadImport,
  mdcFrontMatter,
  wrongScopeKey,
  overBudget,
  copiesDiffer,
  shadowedAgents,
  unmatchedGlobs,
];

/** For files that no agent loads. */
export const NEAR_MISS_RULES = [misnamed, skillLayout, tesslCache];
