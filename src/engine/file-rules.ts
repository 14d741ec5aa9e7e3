import { packetExample, packetText } from '../model/examples.js';
import { MAX_DEPTH, MAX_PACKET_BYTES } from '../model/limits.js';
import { fileExample, type Example, type Rule } from '../model/rule.js';

const whole = (): Example => packetExample({}, 'a whole packet');
const withConfig = (config: object, shown: string): Example =>
  fileExample('.handoff-gate.json', JSON.stringify(config), shown);

/** Rules about a file as such, whatever its format. */
export const FILE_RULES = {
  missing: {
    id: 'file/missing',
    severity: 'critical',
    reason: 'A file that is named on the command line, or by handoff.require, does not exist.',
    recovery: 'Restore {file}, or correct the path that names it.',
    bad: () => withConfig({ handoff: { require: ['handoff.json'] } }, '"require": ["handoff.json"], and no such file'),
    good: () => ({
      ...packetExample({}, '"require": ["handoff.json"], and the packet'),
      before: withConfig({ handoff: { require: ['handoff.json'] } }, '').files,
    }),
  },
  empty: {
    id: 'file/empty',
    severity: 'critical',
    reason: 'An empty packet or export usually means that a write was cut off.',
    recovery: 'Restore {file} from version control, or write it again.',
    bad: () => fileExample('handoff.json', '', 'handoff.json, 0 bytes'),
    good: whole,
  },
  unreadable: {
    id: 'file/unreadable',
    severity: 'critical',
    reason: 'A file that cannot be opened or parsed cannot be checked, and whoever relies on it cannot read it either.',
    recovery: 'Mend the syntax of {file} at the line shown, or restore it from version control.',
    bad: () => fileExample('handoff.json', '{ "objective": "Port the CSV writer"\n  "risks": ["none"] }'),
    good: whole,
  },
  tooLarge: {
    id: 'file/too-large',
    severity: 'critical',
    reason: 'A packet may be 1 MiB and an export 50 MiB. A larger file is refused without being read.',
    recovery: 'Move logs and other bulk out of {file}, or split it.',
    bad: () => packetExample({ log: 'x'.repeat(MAX_PACKET_BYTES) }, 'a packet with 1 MiB of log pasted in'),
    good: () => packetExample({ log: 'logs/export-run.txt' }),
  },
  tooDeep: {
    id: 'file/too-deep',
    severity: 'critical',
    reason: `A packet or export may be nested ${MAX_DEPTH} deep. Deeper nesting overflows the stack of many readers.`,
    recovery: 'Flatten the nested part of {file}.',
    bad: () => fileExample('handoff.json', '['.repeat(201) + ']'.repeat(201), '[[[ … ]]], 201 deep'),
    good: whole,
  },
  encoding: {
    id: 'file/encoding',
    severity: 'warning',
    reason: 'The file is neither UTF-8 nor UTF-16. The gate reads it as Latin-1; other readers may garble it.',
    recovery: 'Save {file} as UTF-8.',
    bad: () => ({
      shown: '"Café menu export", saved as Windows-1252',
      files: { 'handoff.json': Buffer.from(packetText({ objective: 'Café menu export' }), 'latin1') },
    }),
    good: () => packetExample({ objective: 'Café menu export' }, '"Café menu export", saved as UTF-8'),
  },
  configChanged: {
    id: 'config/changed',
    severity: 'warning',
    cannotBeLowered: true,
    reason:
      'A change is checked under its own config, so a reviewer should see when it loosens the gate. It cannot be turned off.',
    recovery: 'Have a reviewer confirm the edit to the config.',
    bad: () => withConfig({ failOn: 'never' }, 'a change that edits .handoff-gate.json'),
    good: () => packetExample({}, 'a change that leaves it alone'),
  },
} satisfies Record<string, Rule>;
