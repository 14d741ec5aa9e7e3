// One process of an order service, for redis-store.redis.ts. It reports its port, and then each order, to its parent.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import { idempotency, redisStore } from '../../src/library.js';

const [library, url = '', lockMs] = process.argv.slice(2);
const ignore = () => undefined;
const client =
  library === 'ioredis'
    ? new Redis(url).on('error', ignore)
    : await createClient({ url }).on('error', ignore).connect();
if (client instanceof Redis) await once(client, 'ready');
const guard = idempotency({ store: redisStore(client), lockMs: Number(lockMs) });

const server = createServer((req, res) => {
  void guard(req, res, async () => {
    process.send?.('order');
    // The parent says when the order is done.
    await once(process, 'message');
    res.writeHead(201).end(String(process.pid));
  });
});
server.listen(0, '127.0.0.1', () => process.send?.(server.address()));
process.on('disconnect', () => process.exit());
