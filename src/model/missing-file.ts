import { configExample, packetExample } from './examples.js';
import type { RuleInfo } from './rule.js';

/** The engine reports a named file with it, and the packet format a required one. */
export const MISSING_FILE: Omit<RuleInfo, 'group'> = {
  id: 'file/missing',
  severity: 'critical',
  reason: 'A file that is named on the command line, or by handoff.require, does not exist.',
  recovery: 'Restore {file}, or correct the path that names it.',
  bad: () => configExample({ handoff: { require: ['handoff.json'] } }, '"require": ["handoff.json"], and no such file'),
  good: () => ({
    ...packetExample({}, '"require": ["handoff.json"], and the packet'),
    before: configExample({ handoff: { require: ['handoff.json'] } }, '').files,
  }),
};
