import { GateError, messageOf } from '../../model/errors.js';
import { brief } from '../../text/phrases.js';
import { isRecord } from '../../text/values.js';
import { isReply, type Replies, type ReplyKind } from './replies.js';

export interface ApiRequest {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Below the repository, such as `/pulls/1`. `/graphql` is the GraphQL endpoint. */
  readonly path: string;
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Reply<T = unknown> {
  readonly status: number;
  readonly headers: Readonly<Partial<Record<string, string | number>>>;
  readonly data: T;
}

/** A further test of a reply that has the right form. */
type Accepts<Kind extends ReplyKind> = (data: Replies[Kind]) => boolean;

/** Sends one request, once. It rejects only when no reply came. */
export type Transport = (request: ApiRequest, timeoutMs: number) => Promise<Reply>;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

export class ApiError extends GateError {
  constructor(
    message: string,
    /** 0 if no reply came. */
    readonly status: number,
    /** Set when trying again may help. */
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

export const USE_A_CHECKOUT = 'Run the Action on pull_request after actions/checkout, so that it can ask git.';

/** A workflow's token has 1,000 calls an hour for the whole repository. */
const MAX_CALLS = { checks: 300, comment: 200 };
/** What a run may spend on waits and failed requests together. A last request may add 5 s to it. */
const WAIT_BUDGET_MS = 85_000;
const TIMEOUT_MS = { least: 2500, most: 15_000 };
const RETRY_MS = 1000;
const ATTEMPTS = 3;
const PAGE_SIZE = 100;

function rateLimitWait({ status, headers }: Reply, message: string, now: number): number | undefined {
  const after = headers['retry-after'];
  if (after !== undefined) return Math.max(Number(after) * 1000 || Date.parse(String(after)) - now || 0, RETRY_MS);
  if (status !== 403 && status !== 429) return undefined;
  if (String(headers['x-ratelimit-remaining']) === '0')
    return Math.max(Number(headers['x-ratelimit-reset']) * 1000 - now || 60_000, 0) + RETRY_MS;
  return status === 429 || /rate limit|abuse/i.test(message) ? 60_000 : undefined;
}

/** GitHub's API, with every request and every wait bounded. */
export class Api {
  private waitLeftMs = WAIT_BUDGET_MS;
  /** No request goes out before this time: a rate limit holds for all of them. */
  private quietUntil = 0;
  private purpose: keyof typeof MAX_CALLS = 'checks';
  private calls = 0;

  constructor(
    private readonly transport: Transport,
    readonly clock: Clock,
  ) {}

  /** The comment has calls of its own, so that it can still say that the checks ran out. */
  startCommentBudget(): void {
    [this.purpose, this.calls] = ['comment', 0];
  }

  /** False, at once, if the run cannot afford the wait. */
  async wait(ms: number): Promise<boolean> {
    if (ms > this.waitLeftMs) return false;
    this.waitLeftMs -= ms;
    await this.clock.sleep(ms);
    return true;
  }

  private async admit(what: string): Promise<void> {
    if (++this.calls > MAX_CALLS[this.purpose]) {
      const cause = `this needs more than ${MAX_CALLS[this.purpose]} API calls, which is all that one run may use`;
      throw new GateError(this.purpose === 'checks' ? `${cause}. ${USE_A_CHECKOUT}` : cause);
    }
    const quiet = this.quietUntil - this.clock.now();
    if (quiet > 0 && !(await this.wait(quiet)))
      throw new ApiError(`${what}: GitHub's rate limit lasts longer than this run may wait`, 429, quiet);
    if (this.waitLeftMs <= -TIMEOUT_MS.least)
      throw new ApiError(`${what}: GitHub has not answered in time`, 0, RETRY_MS);
  }

  /** One try. For requests that are not safe to repeat blindly. With no `kind`, the reply's body is not used. */
  async send<Kind extends ReplyKind>(
    request: ApiRequest,
    kind?: Kind,
    accepts?: Accepts<Kind>,
  ): Promise<Reply<Replies[Kind]>> {
    const what = `${request.method} ${request.path.replace(/\?.*/, '')}`;
    await this.admit(what);
    const started = this.clock.now();
    const timeout = Math.min(Math.max(this.waitLeftMs, TIMEOUT_MS.least), TIMEOUT_MS.most);
    const reply = await this.transport(request, timeout).catch((error: unknown): Reply => ({
      status: 0,
      headers: {},
      data: { message: messageOf(error) },
    }));
    const { status, data } = reply;
    const isOk = status >= 200 && status < 300;
    const isExpected = kind === undefined || (isReply(kind, data) && accepts?.(data) !== false);
    if (isOk && isExpected) return reply as Reply<Replies[Kind]>;

    const now = this.clock.now();
    this.waitLeftMs -= now - started;
    if (isOk)
      throw new ApiError(`${what}: GitHub answered ${status}, but not in the documented form`, status, RETRY_MS);
    const message = isRecord(data) && typeof data.message === 'string' ? brief(data.message, 200) : 'no message';
    const limited = rateLimitWait(reply, message, now);
    if (limited !== undefined) this.quietUntil = now + limited;
    const retryAfterMs = limited ?? (status === 0 || status >= 500 ? RETRY_MS : undefined);
    throw new ApiError(
      `${what}: ${status === 0 ? 'no reply from GitHub' : `GitHub answered ${status}`} (${message})`,
      status,
      retryAfterMs,
    );
  }

  /** Tries again after an outage or a rate limit. */
  async call<Kind extends ReplyKind>(
    request: ApiRequest,
    kind?: Kind,
    accepts?: Accepts<Kind>,
  ): Promise<Reply<Replies[Kind]>> {
    for (let attempt = 1; ; attempt += 1) {
      try {
        return await this.send(request, kind, accepts);
      } catch (error) {
        const delay = error instanceof ApiError && attempt < ATTEMPTS ? error.retryAfterMs : undefined;
        if (delay === undefined || !(await this.wait(Math.max(delay, attempt * RETRY_MS)))) throw error;
      }
    }
  }

  async get<Kind extends ReplyKind>(path: string, kind: Kind, accepts?: Accepts<Kind>): Promise<Replies[Kind]> {
    return (await this.call({ method: 'GET', path }, kind, accepts)).data;
  }

  /** All the items of a list, from at most `maxPages` pages. */
  async list<Kind extends 'commits' | 'comments'>(
    path: string,
    kind: Kind,
    maxPages: number,
  ): Promise<Replies[Kind][number][]> {
    const items: Replies[Kind][number][] = [];
    for (let page = 1; page <= maxPages; page += 1) {
      const query = `${path.includes('?') ? '&' : '?'}per_page=${PAGE_SIZE}&page=${page}`;
      const { data, headers } = await this.call({ method: 'GET', path: path + query }, kind);
      items.push(...data);
      if (!String(headers.link).includes('rel="next"')) break;
    }
    return items;
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

const AT_ONCE = 8;

/** GitHub counts simultaneous requests against a limit. */
export async function fewAtOnce<T, R>(items: readonly T[], load: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE)
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(load))));
  return results;
}
