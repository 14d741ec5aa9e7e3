import { ACTION_RULES } from './actions.js';
import { FILE_AND_ID_RULES } from './file.js';
import { FLOW_RULES } from './flow.js';
import { REFERENCE_RULES } from './references.js';
import { VARIABLE_RULES } from './variables.js';

export const TASKER_RULES = {
  ...FILE_AND_ID_RULES,
  ...ACTION_RULES,
  ...VARIABLE_RULES,
  ...FLOW_RULES,
  ...REFERENCE_RULES,
};
