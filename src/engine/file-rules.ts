import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { configExample, packetExample, packetText } from '../model/examples.js';
import type { SourceFile } from '../model/format.js';
import {
  FINDINGS_PER_RULE,
  MAX_DEPTH,
  MAX_ELEMENTS,
  MAX_PACKET_BYTES,
  MAX_PARTS,
  MAX_SCANNED_BYTES,
} from '../model/limits.js';
import { MISSING_FILE } from '../model/missing-file.js';
import {
  defineFaultRule,
  defineRule,
  type Example,
  fileExample,
  type PlacedProblem,
  type Problem,
} from '../model/rule.js';
import type { Run } from '../model/run.js';
import { isBlob } from '../model/snapshot.js';
import { isDecodedWhole } from '../parse/decode.js';
import { findCredentials } from '../text/credentials.js';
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

/**
 * The keys that the safety rules cannot see: in a file that is too large or is not text, or where a shell has appended
 * UTF-16 to UTF-8, or the other way round. Without its zero bytes, ASCII reads the same in both.
 */
export async function unreadKeys(file: SourceFile, { repo }: Run): Promise<Problem[]> {
  const { path, text, fault, isReliedOn: follow } = file;
  if (!fault && !getBOMEncoding(file.bytes)?.startsWith('utf-16')) return [];
  const [content] =
    fault?.ruleId === 'file/too-large' && file.size <= MAX_SCANNED_BYTES
      ? await repo.readBytes([{ path, follow, maxBytes: MAX_SCANNED_BYTES }])
      : [file];
  const raw = isBlob(content) ? Buffer.from(content.bytes).toString('latin1') : '';
  // Where the encodings meet, the two parts must not run together into one word.
  const ascii = raw.replace(/(?:[^\0]\0){2,}(?:[^\0]$)?/g, (wide) => ` ${wide.replaceAll('\0', '')} `);
  const keys = findCredentials(ascii).filter(
    ({ isKey, start, end }) => isKey && !text.includes(ascii.slice(start, end)),
  );
  return keys.slice(0, FINDINGS_PER_RULE).map(({ name, start }) => ({
    message: `holds ${name}, on line ${grouped(ascii.slice(0, start).split('\n').length)}`,
  }));
}
