import { runOnce } from '../../idempotency/run-once.js';
import { type Api, ApiError } from '../../sources/github/api.js';
import { sha256 } from '../../text/hash.js';
import { encodeKey, formatMarker } from './marker.js';
import { commentStore, engineKey, type Posted } from './store.js';
import { type Comment, CommentGone, Thread } from './thread.js';

export interface CommentDraft {
  readonly pull: number;
  readonly head: string;
  readonly commentKey: string;
  readonly idempotencyKey: string | undefined;
  readonly text: string;
  /** False to update an existing comment, but make none. */
  readonly mayCreate: boolean;
}

export interface Publication {
  readonly status: '201' | '200' | '409' | 'superseded' | 'skipped' | 'failed';
  readonly url?: string;
  readonly replayed?: boolean;
  readonly error?: unknown;
}

const LOCK_MS = 60_000;
const PAUSE_MS = { first: 1000, longest: 5000 };
const MAX_FAILURES = 5;
const MAX_ROUNDS = 30;
const MAX_LAGGING_LISTS = 5;
const MAX_KEY_LENGTH = 100;

class Superseded extends Error {}

/** Ages and run links change on every run, and are no reason to write again. */
const EVER_CHANGING =
  /[\d.]+ h (?=ago|old|in the future)|(?<=last changed )(?:just now|[\d,]+ \w+ ago)|\/actions\/runs\/\d*/g;

const digestOf = (text: string): string => sha256(text.replace(EVER_CHANGING, '')).slice(0, 16);

/** One run's attempts to make the pull request have one comment, with this text. */
class Publisher {
  private readonly thread: Thread;
  private readonly identity: { readonly key: string; readonly digest: string };
  private hasWritten = false;
  private laggingLists = 0;

  constructor(
    api: Api,
    private readonly draft: CommentDraft,
  ) {
    this.thread = new Thread(api, draft.pull, draft.commentKey);
    const key = draft.idempotencyKey ?? `${draft.pull}-${draft.head}`;
    this.identity = { key: key.length > MAX_KEY_LENGTH ? sha256(key) : key, digest: digestOf(draft.text) };
  }

  /** Looks at the pull request, and takes one step. `look again` follows a new comment, which may have a twin. */
  async round(): Promise<Publication | 'busy' | 'lagging' | 'look again'> {
    const { thread, draft } = this;
    const { copies, isLagging } = await thread.copies();
    if (isLagging && ++this.laggingLists <= MAX_LAGGING_LISTS) return 'lagging';
    const [survivor, ...extras] = copies;
    if (!survivor && !draft.mayCreate) return { status: 'skipped' };
    if (!(await thread.isHead(draft.head))) {
      // It takes back only a duplicate that it made itself. The survivor is the newer run's to update.
      if (this.hasWritten) await thread.remove(extras.filter(({ marker }) => marker?.key === this.identity.key));
      return { status: 'superseded' };
    }

    const timing = { lockMs: LOCK_MS, now: () => thread.api.clock.now() };
    const outcome = await runOnce(
      commentStore(thread, survivor),
      engineKey(this.identity),
      (expiry) => this.write(survivor, expiry()),
      timing,
    );
    if (outcome.state === 'busy') return 'busy';
    if (!survivor) return 'look again';
    await thread.remove(extras);
    const { status, url } = outcome.response;
    return { status: status === 201 ? '201' : '200', url, replayed: outcome.state === 'replayed' && !this.hasWritten };
  }

  private async write(existing: Comment | undefined, expiresAt: number): Promise<Posted> {
    const { thread, draft, identity } = this;
    // A push may have come while this run waited for the lock.
    if (existing && !(await thread.isHead(draft.head))) throw new Superseded();
    const status = existing ? 200 : 201;
    const body = `${formatMarker({ commentKey: draft.commentKey, ...identity, status, expiresAt })}\n${draft.text}`;
    const headers = { 'idempotency-key': encodeKey(engineKey(identity)) };
    this.hasWritten = true;
    const { url } = await (existing ? thread.update(existing.id, body, headers) : thread.create(body, headers));
    return { status, url };
  }
}

/** Never throws: a comment that cannot be posted must not change the verdict. */
export async function publishComment(api: Api, draft: CommentDraft): Promise<Publication> {
  api.startCommentBudget();
  const publisher = new Publisher(api, draft);
  let unfinished: Publication = { status: 'failed' };
  let failures = 0;
  let pause = PAUSE_MS.first;
  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    try {
      const result = await publisher.round();
      if (typeof result === 'object') return result;
      if (result === 'look again') continue;
      if (result === 'busy') unfinished = { status: '409' };
    } catch (error) {
      if (error instanceof Superseded || error instanceof CommentGone) continue;
      unfinished = { status: 'failed', error };
      if (!(error instanceof ApiError) || error.retryAfterMs === undefined || ++failures >= MAX_FAILURES) break;
    }
    // The rest of a rate limit is waited out before the next request.
    if (!(await api.wait(pause))) break;
    pause = Math.min(pause * 2, PAUSE_MS.longest);
  }
  return unfinished;
}
