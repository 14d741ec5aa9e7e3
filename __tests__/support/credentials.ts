// Made at run time, so that no file holds anything shaped like a credential.
import { createHash } from 'node:crypto';

export function random(length: number, seed = 'a') {
  let text = '';
  for (let block = 0; text.length < length; block += 1) {
    text += createHash('sha256').update(`${seed}${block}`).digest('base64').replace(/[+/=]/g, '');
  }
  return text.slice(0, length);
}

const join = (...parts: string[]) => parts.join('');
const dashes = '-'.repeat(5);

export const KEYS = {
  GitHub: join('gh', 'p_', random(36)),
  'GitHub fine-grained': join('github', '_pat_', random(22), '_', random(59, 'b')),
  GitLab: join('gl', 'pat-', random(20)),
  AWS: join('AK', 'IA', random(16).toUpperCase()),
  Google: join('AI', 'za', random(35)),
  OpenAI: join('sk', '-proj-', random(120)),
  'OpenAI legacy': join('sk', '-', random(48)),
  Anthropic: join('sk', '-ant-api03-', random(93), 'AA'),
  Slack: join('xo', 'xb-', '2'.repeat(12), '-', '3'.repeat(13), '-', random(24)),
  Stripe: join('sk', '_live_', random(24)),
  npm: join('np', 'm_', random(36)),
  Telegram: join('5'.repeat(10), ':A', 'A', random(33)),
  'private key': join(dashes, 'BEGIN RSA PRIVATE', ' KEY', dashes, '\n', random(64, 'c'), '\n', random(64), '\n'),
};

export const LOOK_ALIKES = {
  JWT: [Buffer.from('{"alg":"HS256"}').toString('base64url'), random(30, 'd'), random(43)].join('.'),
  bearer: join('Bearer', ' ', random(40)),
  'URL password': join('postgres://app', ':', random(20), '@db.example.com/shop'),
};

/** A stretch of every credential above, which no output may hold. */
export const TELLTALE = new RegExp(random(12), 'i');
