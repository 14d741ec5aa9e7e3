import { MAX_DEPTH } from '../model/limits.js';
import type { Fault } from '../model/rule.js';

export const tooDeep = (offset: number): Fault => ({
  ruleId: 'file/too-deep',
  message: `nested deeper than the limit of ${MAX_DEPTH} levels`,
  at: { start: offset, end: offset + 1 },
});

export const tooLarge = (message: string): Fault => ({ ruleId: 'file/too-large', message });

export const unreadable = (message: string, recovery: string): Fault => ({
  ruleId: 'file/unreadable',
  message,
  recovery,
});

export const syntaxFault = (message: string, offset: number): Fault => ({
  ruleId: 'file/unreadable',
  message,
  at: { start: offset, end: offset + 1 },
});
