import { configExample, packetExample, packetText } from '../model/examples.js';
import type { SourceFile } from '../model/format.js';
import { MAX_DEPTH, MAX_ELEMENTS, MAX_PACKET_BYTES, MAX_PARTS } from '../model/limits.js';
import { MISSING_FILE } from '../model/missing-file.js';
import { defineFaultRule, defineRule, type Example, fileExample, type PlacedProblem } from '../model/rule.js';
import type { Run } from '../model/run.js';
import { isDecodedWhole } from '../parse/decode.js';
import { grouped } from '../text/phrases.js';

const whole = (): Example => packetExample({}, 'a whole packet');

/** Why a file cannot be read, whatever its format. */
export const FAULT_RULES = [
  defineFaultRule(MISSING_FILE),
  defineFaultRule({
    id: 'file/empty',
    severity: 'critical',
    reason: 'An empty packet or export usually means that a write was cut off.',
    recovery: 'Restore {file} from version control, or write it again.',
    bad: () => fileExample('handoff.json', '', 'handoff.json, 0 bytes'),
    good: whole,
  }),
  defineFaultRule({
    id: 'file/unreadable',
    severity: 'critical',
    reason: 'A file that cannot be opened or parsed cannot be checked, and whoever relies on it cannot read it either.',
    recovery: 'Fix the syntax of {file} at the line shown, or restore it from version control.',
    bad: () => fileExample('handoff.json', '{ "objective": "Port the CSV writer"\n  "risks": ["none"] }'),
    good: whole,
  }),
  defineFaultRule({
    id: 'file/too-large',
    severity: 'critical',
    reason: `A packet or an agent's instructions may be 1 MiB. An export may be 50 MiB, with ${grouped(MAX_ELEMENTS)} elements and ${grouped(MAX_PARTS)} actions, tasks and profiles. A larger file is refused.`,
    recovery: 'Move logs and other bulk out of {file}, or split it.',
    bad: () => packetExample({ log: 'x'.repeat(MAX_PACKET_BYTES) }, 'a packet with 1 MiB of log pasted in'),
    good: () => packetExample({ log: 'logs/export-run.txt' }),
  }),
  defineFaultRule({
    id: 'file/too-deep',
    severity: 'critical',
    reason: `A packet or export may be nested ${MAX_DEPTH} deep. Deeper nesting overflows the stack of many readers.`,
    recovery: 'Flatten the nested part of {file}.',
    bad: () => fileExample('handoff.json', '['.repeat(201) + ']'.repeat(201), '[[[ … ]]], 201 deep'),
    good: whole,
  }),
];

export const encodingRule = defineRule<SourceFile>({
  id: 'file/encoding',
  group: 'file',
  severity: 'warning',
  reason:
    'The file has bytes that are not UTF-8, or UTF-16 after a byte-order mark. Readers lose those characters, and no command edits the file.',
  recovery: 'Save {file} as UTF-8.',
  bad: () => ({
    shown: '"Café menu export", saved as Windows-1252',
    files: { 'handoff.json': Buffer.from(packetText({ objective: 'Café menu export' }), 'latin1') },
  }),
  good: () => packetExample({ objective: 'Café menu export' }, '"Café menu export", saved as UTF-8'),
  *check({ bytes, text }) {
    if (isDecodedWhole(bytes, text)) return;
    const start = Math.max(0, text.indexOf('\ufffd'));
    yield { message: 'this is not valid UTF-8, so a character is lost', at: { start, end: start + 1 } };
  },
});

export const configChanged = defineRule<Run, PlacedProblem>({
  id: 'config/changed',
  group: 'config',
  needsNoEdit: true,
  severity: 'warning',
  cannotBeLowered: true,
  reason:
    'A change is checked under its own config, so a reviewer should see when it loosens the gate. It cannot be turned off.',
  recovery: 'Have a reviewer confirm the edit to the config.',
  bad: () => configExample({ failOn: 'never' }, 'a change that edits .handoff-gate.json'),
  good: () => packetExample({}, 'a change that leaves it alone'),
  *check({ repo: { targets, deleted }, configPath: path }) {
    if (deleted.includes(path) || targets.some((target) => target.path === path && target.status !== 'found')) {
      yield { path, label: 'config', message: "this change edits the gate's own config" };
    }
  },
});
