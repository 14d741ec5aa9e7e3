import { EXAMPLE_PACKET, packetExample, packetText } from '../../../model/examples.js';
import type { LegacyRule } from '../../../model/legacy.js';
import { type Example, fileExample } from '../../../model/rule.js';

/** The receipt for the example packet's token, left by an earlier version of that packet. */
const RECEIPT_PATH = '.handoff/consumed/85bbe7f999a8fa3d9ce8e34da2310883d0b7fda4fb9031db46186dbcce2319ab.json';
const receipt = (packet: string): Record<string, string> => ({
  [RECEIPT_PATH]: JSON.stringify({
    version: 1,
    packet,
    content_sha256: 'earlier',
    consumed_at: '2026-03-09T09:00:00Z',
    consumed_by: 'night-agent',
  }),
});
const afterResume = (packet: string, changes: object, shown: string): Example => ({
  ...packetExample(changes, shown),
  before: receipt(packet),
});
const twoPackets = (token: string, shown: string): Example => ({
  shown,
  files: { 'a.handoff.json': packetText(), 'b.handoff.json': packetText({ resume_token: token }) },
});

const goodTime = (): Example => packetExample({ updated_at: '2026-03-10T10:00:00Z' });
const goodToken = (): Example => packetExample({ resume_token: 'order-search-01' });
const goodAction = (): Example => packetExample({ next_action: 'Copy the index to staging' });
const noRisks = (): Example => packetExample({ risks: ['none'] });

const CONFIRM = { recovery: 'Confirm that {file} still holds.', command: 'stamp' };
const NEW_TOKEN = { recovery: 'Give {file} a token of its own.', command: 'stamp --new-token' };

function yamlWithNextAction(written: string): Example {
  const others = Object.entries(EXAMPLE_PACKET).filter(([field]) => field !== 'next_action');
  const line = `next_action: ${written}`;
  return fileExample(
    'handoff.yaml',
    [...others.map(([field, value]) => `${field}: ${JSON.stringify(value)}`), line].join('\n'),
    line,
  );
}

export const HANDOFF_RULES = {
  missingField: {
    id: 'handoff/missing-field',
    severity: 'error',
    reason:
      'A packet has eight fields: objective, completed, unresolved, assumptions, next_action, risks, updated_at and resume_token.',
    recovery: 'Add the field to {file}, or rename the key that stands for it.',
    bad: () =>
      packetExample({ unresolved: undefined, blockers: ['No staging index'] }, '"blockers": ["No staging index"]'),
    good: () => packetExample({ unresolved: ['No staging index'] }),
  },
  emptyField: {
    id: 'handoff/empty-field',
    severity: 'error',
    reason: 'White space, null and a list of blanks tell the reader nothing.',
    recovery: 'Fill in the field in {file}.',
    bad: () => packetExample({ next_action: ' ' }),
    good: goodAction,
  },
  emptyList: {
    id: 'handoff/empty-list',
    severity: 'error',
    reason: 'An empty list does not say whether there is nothing, or nobody looked.',
    recovery: 'Fill in the list in {file}, or write ["none"] if that is the truth.',
    bad: () => packetExample({ risks: [] }),
    good: noRisks,
  },
  wrongType: {
    id: 'handoff/wrong-type',
    severity: 'error',
    reason: 'The six text fields hold text, a list or an object. The time and the token are single values.',
    recovery: 'Write the field in {file} as text.',
    bad: () => packetExample({ completed: true }),
    good: () => packetExample({ completed: 'Built the order index' }),
  },
  duplicateField: {
    id: 'handoff/duplicate-field',
    severity: 'error',
    reason: 'When a field is given twice, one reader takes the first and another the last.',
    recovery: 'Merge the two fields in {file} into one.',
    bad: () => packetExample({ next_action: 'Copy the index to staging', nextAction: 'Drop the index' }),
    good: goodAction,
  },
  looseJson: {
    id: 'handoff/loose-json',
    severity: 'warning',
    reason: 'The gate reads comments and trailing commas, but a strict JSON reader refuses the whole file.',
    recovery: 'Remove comments and trailing commas from {file}.',
    bad: () => fileExample('handoff.json', `// Paused\n${packetText()}`, '// Paused'),
    good: () => packetExample({ note: 'Paused' }),
  },
  stale: {
    id: 'handoff/stale',
    severity: 'error',
    reason: 'A packet that is more than 48 hours old (handoff.maxAgeHours) may describe work that has moved on.',
    ...CONFIRM,
    bad: () => packetExample({ updated_at: '2026-03-07T11:00:00Z' }),
    good: goodTime,
  },
  future: {
    id: 'handoff/future-time',
    severity: 'error',
    reason: 'A time more than 15 minutes ahead was invented, and would keep the packet fresh for too long.',
    ...CONFIRM,
    bad: () => packetExample({ updated_at: '2026-03-11T09:00:00Z' }),
    good: goodTime,
  },
  invalidTime: {
    id: 'handoff/invalid-time',
    severity: 'error',
    reason: 'An impossible or ambiguous time gives the packet no age.',
    ...CONFIRM,
    bad: () => packetExample({ updated_at: '03/10/2026' }),
    good: goodTime,
  },
  noZone: {
    id: 'handoff/no-time-zone',
    severity: 'warning',
    reason: 'A time with no zone, or a bare date, is read as UTC and may be off by up to 14 hours.',
    recovery: 'Add Z or an offset such as +09:00 to updated_at in {file}.',
    bad: () => packetExample({ updated_at: '2026-03-10 10:00' }),
    good: goodTime,
  },
  invalidToken: {
    id: 'handoff/invalid-token',
    severity: 'error',
    reason: 'The token is a continuity marker that names one handoff. It matches ^[A-Za-z0-9_-]{8,128}$.',
    ...NEW_TOKEN,
    bad: () => packetExample({ resume_token: 'search #1' }),
    good: goodToken,
  },
  tokenIsCredential: {
    id: 'handoff/token-is-credential',
    severity: 'error',
    reason: 'The token is committed and read by anyone, so it must never give access to anything.',
    ...NEW_TOKEN,
    recovery: 'If the token in {file} is a live credential, revoke it.',
    bad: () => packetExample({ resume_token: 'Bearer of-the-session' }),
    good: goodToken,
  },
  duplicateToken: {
    id: 'handoff/duplicate-token',
    severity: 'error',
    reason: 'If two packets share a token, resuming one of them spends both.',
    ...NEW_TOKEN,
    bad: () => twoPackets('order-search-01', 'two packets with the token order-search-01'),
    good: () => twoPackets('order-search-02', 'order-search-01 and order-search-02'),
  },
  tokenConsumed: {
    id: 'handoff/token-consumed',
    severity: 'critical',
    reason: 'Someone has already resumed this handoff. Resuming it again would do the same work twice.',
    ...NEW_TOKEN,
    recovery: "Do not resume {file}. If the task's owner wants it handed off again, bring it up to date.",
    bad: () => afterResume('old.handoff.json', {}, "a new packet with a resumed packet's token"),
    good: () => afterResume('old.handoff.json', { resume_token: 'order-search-02' }, 'a new packet with a new token'),
  },
  tokenNotRotated: {
    id: 'handoff/token-not-rotated',
    severity: 'error',
    reason: 'A packet that is edited after it was resumed is a new handoff, and its old token is spent.',
    ...CONFIRM,
    bad: () => afterResume('handoff.json', {}, 'resumed, edited, and committed'),
    good: () =>
      afterResume('handoff.json', { resume_token: 'order-search-02' }, 'resumed, edited, stamped, and committed'),
  },
  receiptNotStaged: {
    id: 'handoff/receipt-not-staged',
    severity: 'warning',
    reason: 'Until its receipt is committed, other clones take a consumed token for a new one.',
    recovery: 'Keep {file} with this commit.',
    bad: () => ({ shown: 'a commit after resume, without the receipt', files: {}, unstaged: receipt('handoff.json') }),
    good: () => ({ shown: 'the same commit with the receipt', files: receipt('handoff.json') }),
  },
  receiptDeleted: {
    id: 'handoff/receipt-deleted',
    severity: 'warning',
    reason: 'Deleting a receipt lets its token be consumed a second time in other clones.',
    recovery: 'Restore {file} unless its packet is gone for good.',
    bad: () => ({
      shown: 'git rm -r .handoff/consumed',
      files: {},
      before: receipt('handoff.json'),
      deleted: [RECEIPT_PATH],
    }),
    good: () => ({
      shown: 'git rm handoff.json',
      files: {},
      before: packetExample({}).files,
      deleted: ['handoff.json'],
    }),
  },
  placeholder: {
    id: 'handoff/placeholder',
    severity: 'error',
    reason: 'A value such as TBD, TODO or <fill in> was never filled in.',
    recovery: 'Replace the placeholder in {file} with the real answer.',
    bad: () => packetExample({ risks: ['TBD'] }),
    good: noRisks,
  },
  vague: {
    id: 'handoff/vague',
    severity: 'error',
    reason: 'The reader has the packet and nothing else. An answer made only of filler leaves them nowhere to start.',
    recovery: 'Rewrite the field in {file} so that it names the file, command, feature or person concerned.',
    bad: () => packetExample({ next_action: 'Continue from where we left off' }),
    good: goodAction,
  },
  cutShort: {
    id: 'handoff/cut-short',
    severity: 'warning',
    reason: 'In YAML, a space and # end a value that has no quotes, so whoever resumes never sees the rest.',
    recovery: 'Put the value in {file} in quotes.',
    bad: () => yamlWithNextAction('Merge PR #42 once billing agrees'),
    good: () => yamlWithNextAction('"Merge PR #42 once billing agrees"'),
  },
  contradiction: {
    id: 'handoff/contradiction',
    severity: 'error',
    reason: 'If the next action starts what is listed as completed, one of the two is out of date.',
    recovery: 'Correct next_action or completed in {file}, whichever is out of date.',
    bad: () => packetExample({ completed: ['Built the order index'], next_action: 'Start building the order index' }),
    good: () =>
      packetExample({ completed: ['Designed the order index'], next_action: 'Start building the order index' }),
  },
} satisfies Record<string, LegacyRule>;
