import { type CheckOutcome, type LegacyProblem, skippedCheck } from '../../../model/legacy.js';
import { findCredentials } from '../../../text/credentials.js';
import { mention, quote } from '../../../text/phrases.js';
import { TOKEN_PATTERN } from '../read/fields.js';
import { type Item, type Packet, singleItem } from '../read/packet.js';
import type { Consumption } from '../receipts/consumption.js';
import type { Receipt } from '../receipts/receipt.js';
import { HANDOFF_RULES } from './declarations.js';

export interface TokenFacts {
  readonly path: string;
  /** Named on the command line or resumed: someone is about to rely on it. */
  readonly named: boolean;
  readonly consumption?: Consumption;
  /** It is unchanged since it was resumed, and nobody is offering it again. */
  readonly isHistory?: boolean;
  /** An earlier packet in this run that has the same token. */
  readonly sharedWith?: string;
}

const whoAndWhen = ({ consumed_by, consumed_at }: Receipt): string =>
  `by ${quote(consumed_by)} at ${/^[\w:.-]+$/.test(consumed_at) ? consumed_at : quote(consumed_at)}`;

function shapeProblem({ text, at }: Item): LegacyProblem | undefined {
  if (findCredentials(text).length > 0 || /^(?:Bearer|Basic)\s|^eyJ[\w-]+\./i.test(text)) {
    const message = 'resume_token is shaped like a credential; it must be a plain continuity marker';
    return { rule: HANDOFF_RULES.tokenIsCredential, message, at, conceal: true };
  }
  if (TOKEN_PATTERN.test(text)) return undefined;
  const [stray] = /[^A-Za-z0-9_-]/u.exec(text) ?? [];
  const fault = stray === undefined ? `has ${text.length} characters` : `contains ${JSON.stringify(stray)}`;
  const message = `resume_token ${fault}; a continuity marker is 8 to 128 letters, digits, hyphens or underscores`;
  return { rule: HANDOFF_RULES.invalidToken, message, at };
}

function reuseProblem({ at }: Item, { path, named, consumption, sharedWith }: TokenFacts): LegacyProblem | undefined {
  const consumed = (how: string): LegacyProblem => ({
    rule: HANDOFF_RULES.tokenConsumed,
    message: `resume_token was already consumed${how}`,
    at,
  });
  if (consumption === 'listed') return consumed(': it is in the consumed-token list');
  if (consumption === 'unreadable receipt') return consumed(': it has a receipt, though that cannot be read');
  if (consumption) {
    if (named) return consumed(` ${whoAndWhen(consumption)}`);
    if (consumption.packet !== path) return consumed(` ${whoAndWhen(consumption)}, for ${mention(consumption.packet)}`);
    const message = `the packet was edited after it was resumed ${whoAndWhen(consumption)}, and needs a new resume_token`;
    return { rule: HANDOFF_RULES.tokenNotRotated, message, at };
  }
  if (sharedWith === undefined) return undefined;
  return { rule: HANDOFF_RULES.duplicateToken, message: `resume_token is the same as in ${mention(sharedWith)}`, at };
}

export function checkToken(packet: Packet, facts: TokenFacts): CheckOutcome {
  const name = 'token';
  const token = singleItem(packet, 'resume_token');
  if (!token) return skippedCheck(name, 'there is no token to check');
  const { isHistory, consumption: receipt } = facts;
  if (isHistory && typeof receipt === 'object')
    return { name, detail: `a plain continuity marker; already resumed ${whoAndWhen(receipt)}`, problems: [] };
  const problem = shapeProblem(token) ?? reuseProblem(token, facts);
  const detail = 'present; a stable handoff ID (a plain continuity marker); not consumed';
  return { name, detail, problems: problem ? [problem] : [] };
}
