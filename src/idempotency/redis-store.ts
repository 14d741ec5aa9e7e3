import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_LOCK_MS, type Store, type Stored } from './run-once.js';
import { requirePositive, within } from './timers.js';

interface IoRedis {
  call(command: string, ...args: string[]): Promise<unknown>;
}

interface NodeRedis {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

/** A client of the `redis` or the `ioredis` package. */
export type RedisClient = IoRedis | NodeRedis;

export interface RedisStoreOptions {
  /** Starts the name of every key. The default is `idempotency:`. */
  readonly prefix?: string;
  /** How long a request waits for one command. The default is 2 seconds. */
  readonly timeoutMs?: number;
}

const RETRY_MS = 250;

// Each script is atomic, and safe to send twice, as a client may do when it reconnects.
const NAMES = 'local record, lock, holder = KEYS[1], KEYS[2], ARGV[1]';
const FIND = `${NAMES}
  return redis.call('GET', record) or ''`;
const LOCK = `${NAMES}
  if redis.call('SET', lock, holder, 'NX', 'PX', ARGV[2]) then return 1 end
  return holder ~= '' and redis.call('GET', lock) == holder and 1 or 0`;
// A run whose lock has expired still saves its response, unless a later run has the lock or has saved its own.
const UNLOCK = `${NAMES}
  local current = redis.call('GET', lock)
  if current ~= holder and (current or redis.call('EXISTS', record) == 1) then return 0 end
  if ARGV[2] then redis.call('SET', record, ARGV[2], 'PX', ARGV[3]) end
  return redis.call('DEL', lock)`;

/** Redis takes only whole, positive and finite times, and JSON has no Infinity. */
const wholeMs = (ms: number): number => Math.min(Math.max(Math.ceil(ms), 1), Number.MAX_SAFE_INTEGER);

/** One attempt at a time, so that an outage does not fill the client's offline queue. */
async function keepTrying(deadline: number, attempt: () => Promise<unknown>): Promise<unknown> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}

/** For several processes. It keeps the keys in Redis or Valkey, through a client that the caller connects and closes. */
export function redisStore<Response>(client: RedisClient, options: RedisStoreOptions = {}): Store<Response> {
  const { prefix = 'idempotency:', timeoutMs = 2000 } = options;
  requirePositive({ timeoutMs });
  // Such as a URL, or the promise of a client.
  if (!('eval' in Object(client))) throw new TypeError('redisStore needs a client of the redis or ioredis package');
  /** Responses that Redis has not confirmed yet. */
  const unsaved = new Map<string, Stored<Response>>();

  const run = async (script: string, key: string, ...args: string[]): Promise<string> => {
    // The braces put both keys on one node of a cluster.
    const keys = [`${prefix}{${key}}:response`, `${prefix}{${key}}:lock`];
    const reply =
      'call' in client
        ? client.call('eval', script, String(keys.length), ...keys, ...args)
        : client.eval(script, { keys, arguments: args });
    return String(await reply);
  };
  // While the server is away, both clients queue a command instead of failing it.
  const inTime = <T>(reply: Promise<T>): Promise<T> =>
    within(timeoutMs, reply, () => {
      throw new Error(`Redis did not answer within ${timeoutMs} ms`);
    });
  const release = (key: string, holder: string, forMs: number): Promise<unknown> =>
    keepTrying(Date.now() + forMs, () => run(UNLOCK, key, holder));
  // The handler has run, so giving up would let a retry run it again.
  const save = (key: string, holder: string, stored: Stored<Response>): Promise<unknown> => {
    const json = JSON.stringify({ response: stored.response, expiresAt: wholeMs(stored.expiresAt) });
    const attempt = (): Promise<string> =>
      run(UNLOCK, key, holder, json, String(wholeMs(stored.expiresAt - Date.now())));
    unsaved.set(key, stored);
    return keepTrying(stored.expiresAt, attempt).finally(() => {
      if (unsaved.get(key) === stored) unsaved.delete(key);
    });
  };

  return {
    async find(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      const json = await inTime(run(FIND, key));
      return json === '' ? undefined : (JSON.parse(json) as Stored<Response>);
    },
    async lock(key, maxAgeMs, holder = '') {
      const reply = run(LOCK, key, holder, String(wholeMs(maxAgeMs)));
      try {
        return (await inTime(reply)) === '1';
      } catch (error) {
        // The command may have arrived, or may yet, and would leave a lock that nobody holds. At worst that expires.
        if (holder !== '') reply.finally(() => release(key, holder, maxAgeMs)).catch(() => undefined);
        throw error;
      }
    },
    async unlock(key, stored, holder = '') {
      await inTime(stored ? save(key, holder, stored) : release(key, holder, DEFAULT_LOCK_MS));
    },
  };
}
