import { packetExample, packetText } from '../../../model/examples.js';
import type { CheckSummary } from '../../../model/format.js';
import { RESUMED_HERE } from '../../../model/handoff.js';
import { defineRule, type Example } from '../../../model/rule.js';
import { findCredentials } from '../../../text/credentials.js';
import { mention, quote } from '../../../text/phrases.js';
import { TOKEN_PATTERN } from '../packet/fields.js';
import { type FieldItem, type Packet, singleItem, tokenOf } from '../packet/packet.js';
import { otherPacketWith } from '../packet/shared-tokens.js';
import { wasClaimedHere } from '../receipts/consumption.js';
import { whoAndWhen } from '../receipts/receipt.js';
import { isPlaceholderToken } from '../wording/words.js';
import { afterResume, goodToken } from './examples.js';
import { CONFIRM, NEW_TOKEN, type PacketSubject } from './subject.js';

export function credentialAsToken(packet: Packet): FieldItem | undefined {
  const token = singleItem(packet, 'resume_token');
  const text = token?.text ?? '';
  return findCredentials(text).length > 0 || /^(?:Bearer|Basic)\s|^eyJ[\w-]+\./i.test(text) ? token : undefined;
}

/** The token, if nothing is wrong with its shape. */
function wellFormedToken(packet: Packet): FieldItem | undefined {
  const token = singleItem(packet, 'resume_token');
  return token && TOKEN_PATTERN.test(token.text) && !credentialAsToken(packet) ? token : undefined;
}

export function tokenSummary({ packet, use, isHistory }: PacketSubject): CheckSummary {
  const name = 'token';
  if (!singleItem(packet, 'resume_token')) return { name, detail: 'there is no token to check', skipped: true };
  return isHistory && use?.kind === 'receipt'
    ? { name, detail: `a plain continuity marker; already resumed ${whoAndWhen(use.receipt)}` }
    : { name, detail: 'present; a stable handoff ID (a plain continuity marker); not consumed' };
}

const invalidToken = defineRule<PacketSubject>({
  id: 'handoff/invalid-token',
  group: 'token',
  severity: 'error',
  reason: 'The token is a continuity marker that names one handoff. It matches ^[A-Za-z0-9_-]{8,128}$.',
  ...NEW_TOKEN,
  bad: () => packetExample({ resume_token: 'search #1' }),
  good: goodToken,
  *check({ packet, concealed }) {
    const token = singleItem(packet, 'resume_token');
    if (!token || concealed || TOKEN_PATTERN.test(token.text)) return;
    const [stray] = /[^A-Za-z0-9_-]/u.exec(token.text) ?? [];
    const fault = stray === undefined ? `has ${token.text.length} characters` : `contains ${JSON.stringify(stray)}`;
    const message = `resume_token ${fault}; a continuity marker is 8 to 128 letters, digits, hyphens or underscores`;
    yield { message, at: token.at };
  },
});

const tokenIsCredential = defineRule<PacketSubject>({
  id: 'handoff/token-is-credential',
  group: 'token',
  severity: 'error',
  reason: 'The token is committed and read by anyone, so it must never give access to anything.',
  ...NEW_TOKEN,
  recovery: 'If the token in {file} is a live credential, revoke it.',
  bad: () => packetExample({ resume_token: 'Bearer of-the-session' }),
  good: goodToken,
  *check({ concealed }) {
    const message = 'resume_token is shaped like a credential; it must be a plain continuity marker';
    if (concealed) yield { message, at: concealed, conceal: true };
  },
});

const placeholderToken = defineRule<PacketSubject>({
  id: 'handoff/placeholder-token',
  group: 'token',
  severity: 'warning',
  reason: 'A token that was never filled in is likely to be used again by the next packet, which is then refused.',
  ...NEW_TOKEN,
  bad: () => packetExample({ resume_token: '00000000' }),
  good: goodToken,
  *check({ packet, use }) {
    const token = wellFormedToken(packet);
    if (!token || use || !isPlaceholderToken(token.text)) return;
    yield { message: `resume_token ${quote(token.text)} looks like a placeholder`, at: token.at };
  },
});

const twoPackets = (token: string, shown: string): Example => ({
  shown,
  files: { 'a.handoff.json': packetText(), 'b.handoff.json': packetText({ resume_token: token }) },
});

const duplicateToken = defineRule<PacketSubject>({
  id: 'handoff/duplicate-token',
  group: 'token',
  severity: 'error',
  reason: 'If two packets share a token, resuming one of them uses up both.',
  ...NEW_TOKEN,
  bad: () => twoPackets('order-search-01', 'two packets with the token order-search-01'),
  good: () => twoPackets('order-search-02', 'order-search-01 and order-search-02'),
  async *check({ packet, use, file, run }) {
    const token = wellFormedToken(packet);
    const other = token && !use ? await otherPacketWith(token.text, file, run) : undefined;
    if (other !== undefined) yield { message: `resume_token is the same as in ${mention(other)}`, at: token?.at };
  },
});

const CARRY_ON = {
  cause: RESUMED_HERE,
  recovery: 'If it was you who resumed {file}, carry on with the work, and read its briefing again.',
  command: 'brief',
};

const tokenConsumed = defineRule<PacketSubject>({
  id: 'handoff/token-consumed',
  group: 'token',
  severity: 'critical',
  reason: 'Someone has already resumed this handoff. Resuming it again would do the same work twice.',
  ...NEW_TOKEN,
  recovery: "Do not resume {file}. If the task's owner wants it handed off again, bring it up to date.",
  bad: () => afterResume('old.handoff.json', {}, "a new packet with a resumed packet's token"),
  good: () => afterResume('old.handoff.json', { resume_token: 'order-search-02' }, 'a new packet with a new token'),
  *check({ packet, use, file, run, isHistory }) {
    if (!use || isHistory) return;
    const at = singleItem(packet, 'resume_token')?.at;
    const consumed = 'resume_token was already consumed';
    if (use.kind !== 'receipt') {
      const how = use.kind === 'listed' ? 'is in the consumed-token list' : 'has a receipt, though that cannot be read';
      yield { message: `${consumed}: it ${how}`, at };
      return;
    }
    const { receipt, isEdited, isUnchanged } = use;
    const message = `${consumed} ${whoAndWhen(receipt)}`;
    if (isEdited) {
      if (file.isReliedOn) yield { message: `${message}, and the packet was edited since`, at, ...CONFIRM };
    } else if (!isUnchanged) {
      yield { message: `${message}, for ${mention(receipt.packet)}`, at };
    } else if (run.intent.ownReceipt === undefined || run.intent.ownReceipt !== receipt.nonce) {
      const isOwn = wasClaimedHere(run, tokenOf(packet) ?? '');
      yield isOwn ? { message: `${message}, in this worktree`, at, ...CARRY_ON } : { message, at };
    }
  },
});

const tokenNotRotated = defineRule<PacketSubject>({
  id: 'handoff/token-not-rotated',
  group: 'token',
  severity: 'error',
  reason: 'A packet that is edited after it was resumed is a new handoff, so it needs a new token.',
  ...CONFIRM,
  bad: () => afterResume('handoff.json', {}, 'resumed, edited, and committed'),
  good: () =>
    afterResume('handoff.json', { resume_token: 'order-search-02' }, 'resumed, edited, stamped, and committed'),
  *check({ packet, use, file }) {
    if (use?.kind !== 'receipt' || !use.isEdited || file.isReliedOn) return;
    const message = `the packet was edited after it was resumed ${whoAndWhen(use.receipt)}, and needs a new resume_token`;
    yield { message, at: singleItem(packet, 'resume_token')?.at };
  },
});

export const TOKEN_RULES = [
  invalidToken,
  tokenIsCredential,
  placeholderToken,
  duplicateToken,
  tokenConsumed,
  tokenNotRotated,
];
