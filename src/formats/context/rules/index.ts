import { overBudget } from './budgets.js';
import { deadImport, shadowedAgents } from './imports.js';
import { brokenSymlink, symlinkAsText } from './links.js';
import { misnamed, tesslCache } from './names.js';
import { mdcFrontMatter, unmatchedGlobs, wrongScopeKey } from './scoped.js';
import { skillFrontMatter, skillMetadata } from './skills.js';

export const HEALTH_RULES = [
  brokenSymlink,
  symlinkAsText,
  skillFrontMatter,
  skillMetadata,
  deadImport,
  mdcFrontMatter,
  wrongScopeKey,
  overBudget,
  shadowedAgents,
  unmatchedGlobs,
];

/** For files that are not context, and so are never read. */
export const NEAR_MISS_RULES = [misnamed, tesslCache];
