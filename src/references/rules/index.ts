import { deadLink, notCommitted, wrongCase } from './absent.js';
import { removedPath, removedScript } from './removed.js';

export const REFERENCE_RULES = [removedPath, removedScript, deadLink, wrongCase, notCommitted];
