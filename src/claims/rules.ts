import { deadLink, notCommitted, wrongCase } from './rules/absent.js';
import { removedPath, removedScript } from './rules/removed.js';

export const CLAIM_RULES = [removedPath, removedScript, deadLink, wrongCase, notCommitted];
