import { randomUUID } from 'node:crypto';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { idempotency, type IdempotencyOptions } from '../../src/library.js';
import { serve } from '../support/serve.js';

/** What two requests with one key get: an order's number, or a status. `signed-in` stands for authentication. */
async function twice(key: string, callers: OutgoingHttpHeaders[], options?: IdempotencyOptions) {
  const guard = idempotency(options);
  let orders = 0;
  const { url } = await serve((req, res) => {
    Object.assign(req, JSON.parse(String(req.headers['signed-in'] ?? '{}')));
    void guard(req, res, () => res.end(`order ${++orders}`));
  });
  const replies = [];
  for (const caller of callers) {
    // fetch would not send another Host.
    const reply = await new Promise<IncomingMessage>((resolve) =>
      request(url, { method: 'POST', headers: { 'idempotency-key': key, ...caller } }, resolve).end(),
    );
    const body = await text(reply);
    replies.push(reply.statusCode === 200 ? body : reply.statusCode);
  }
  return replies;
}

const signedIn = (token: string, left: object = {}) => ({
  authorization: `Bearer ${token}`,
  'signed-in': JSON.stringify(left),
});

test.each<[string, (id: string, issued: number) => object]>([
  ['req.user.id', (id) => ({ user: { id } })],
  ['req.user, as text', (user) => ({ user })],
  ['req.user.email', (email) => ({ user: { email } })],
  ['req.auth.sub', (sub, iat) => ({ auth: { sub, iat } })],
  ['req.auth.payload.sub', (sub, iat) => ({ auth: { payload: { sub, iat } } })],
  ["the user's tenant", (tenantId) => ({ user: { id: 7, tenantId } })],
])('by %s, a refreshed token is replayed, and another caller has keys of their own', async (_, left) => {
  const callers = [signedIn('a', left('ann', 1)), signedIn('b', left('ann', 2)), signedIn('a', left('bob', 1))];
  for (const key of ['1', randomUUID()]) expect(await twice(key, callers)).toEqual(['order 1', 'order 1', 'order 2']);
});

test.each([{}, { user: { role: 'buyer' } }, { user: { id: '' } }])(
  'with no id (%j), a random key runs once for all tokens, and a short one once for each',
  async (left) => {
    const callers = [signedIn('a', left), signedIn('b', left), signedIn('a', left)];
    expect(await twice(randomUUID(), callers)).toEqual(['order 1', 422, 'order 1']);
    expect(await twice('1', callers)).toEqual(['order 1', 'order 2', 'order 1']);
  },
);

test.each([
  ...['host', 'x-forwarded-host', 'forwarded', 'x-forwarded-user', 'x-forwarded-email', 'remote-user', 'x-userid'],
  ...['x-tenant-id', 'x-consumer-username', 'x-ms-client-principal-id', 'x-forwarded-client-cert'],
])("another %s never gets the first one's response", async (name) => {
  const from = (value: string) => ({ [name]: name === 'forwarded' ? `for=proxy;host=${value}` : value });
  for (const [more, options] of [[{}], [signedIn('a', { user: { id: 7 } })], [{}, { scope: () => 'ann' }]] as const) {
    const callers = ['ann.test', 'bob.test', 'ann.test'].map((value) => ({ ...more, ...from(value) }));
    expect(await twice('1', callers, options)).toEqual(['order 1', 422, 'order 1']);
  }
});

test.each([
  ['host', 'shop.test:8001', 'SHOP.test:8002'],
  ['host', '10.0.0.1:80', '[fd00::2]'],
  ['user-agent', 'app/1', 'app/2'],
  ['x-forwarded-for', '192.0.2.1', '192.0.2.2'],
])('a retry whose %s goes from %s to %s is replayed', async (name, first, second) => {
  expect(await twice('1', [{ [name]: first }, { [name]: second }])).toEqual(['order 1', 'order 1']);
});
