import { overBudget } from './budgets.js';
import { copiesDiffer } from './copies.js';
import { DEAD_IMPORT } from './dead-import.js';
import { IMPORT_RULES } from './imports.js';
import { brokenSymlink, symlinkAsText } from './links.js';
import { SCOPE_RULES } from './scoped.js';
import { SETTINGS_RULES } from './settings.js';
import { SKILL_RULES } from './skills.js';
import { SUBAGENT_RULES } from './subagents.js';
import { UNMATCHED_GLOBS } from './unmatched-globs.js';

export const HEALTH_RULES = [
  brokenSymlink,
  symlinkAsText,
  ...SKILL_RULES,
  ...SUBAGENT_RULES,
  ...SETTINGS_RULES,
  ...DEAD_IMPORT,
  ...IMPORT_RULES,
  ...SCOPE_RULES,
  overBudget,
  copiesDiffer,
  ...UNMATCHED_GLOBS,
];
