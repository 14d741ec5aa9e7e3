// The comments and reactions of one pull request, answering as GitHub's API does.
import type { ApiRequest, Reply } from '../../src/sources/github/api.js';

const BOT = { id: 1, login: 'github-actions[bot]' };
export const VISITOR = { id: 2, login: 'visitor' };

export interface FakeComment {
  id: number;
  body: string;
  user: typeof BOT;
  html_url: string;
  createdAt: number;
}

export const reply = (status: number, data: unknown = {}, headers: Reply['headers'] = {}): Reply => ({
  status,
  data,
  headers,
});

export const NOT_FOUND = reply(404, { message: 'Not Found' });

export function paged(items: readonly unknown[], path: string) {
  const query = new URLSearchParams(path.split('?')[1]);
  const size = Math.min(100, Number(query.get('per_page') ?? 30));
  const end = size * Number(query.get('page') ?? 1);
  return reply(200, items.slice(end - size, end), end < items.length ? { link: '<next>; rel="next"' } : {});
}

/** Such as `POST /issues/#/comments`. */
export const routeOf = ({ method, path }: ApiRequest) =>
  `${method} ${path.replace(/\?.*/, '').replace(/\/\d+\b/g, '/#')}`;

export const CREATE = 'POST /issues/#/comments';
export const UPDATE = 'PATCH /issues/comments/#';
export const LOCK = 'POST /issues/comments/#/reactions';

export class Conversation {
  comments: FakeComment[] = [];
  /** By comment id. */
  locks = new Map<number, { id: number; created_at: string }>();
  /** How long a new comment stays out of the list. */
  lagMs = 0;
  private lastId = 10;

  constructor(
    private readonly head: () => string,
    private readonly now = Date.now,
  ) {}

  add(body: string, user = BOT) {
    const id = ++this.lastId;
    const comment = { id, body, user, html_url: `https://github.test/comment/${id}`, createdAt: this.now() };
    this.comments.push(comment);
    return comment;
  }

  lock(commentId: number, at = this.now()) {
    const reaction = { id: ++this.lastId, created_at: new Date(at).toISOString() };
    this.locks.set(commentId, reaction);
    return reaction;
  }

  answer(request: ApiRequest): Reply | undefined {
    const [id = 0, reactionId] = (request.path.match(/\d+/g) ?? []).map(Number);
    const { body = '' } = (request.body ?? {}) as { body?: string };
    if (body.length > 65_536) return reply(422, { message: 'Body is too long' });
    const route = routeOf(request);
    if (route === 'POST /graphql') return reply(200, { data: { viewer: { login: BOT.login, databaseId: BOT.id } } });
    if (route === 'GET /pulls/#') return reply(200, { head: { sha: this.head() } });
    if (route === 'GET /issues/#/comments')
      return paged(
        this.comments.filter(({ createdAt }) => createdAt + this.lagMs <= this.now()),
        request.path,
      );
    if (route === CREATE) return reply(201, this.add(body));

    const comment = route.includes('/issues/comments/') && this.comments.find((each) => each.id === id);
    if (!comment) return undefined;
    const held = this.locks.get(id);
    if (route === LOCK) return held ? reply(200, held) : reply(201, this.lock(id));
    if (reactionId !== undefined) return held?.id === reactionId && this.locks.delete(id) ? reply(204) : undefined;
    if (route === UPDATE) comment.body = body;
    if (request.method !== 'DELETE') return reply(200, comment);
    this.comments = this.comments.filter((each) => each !== comment);
    this.locks.delete(id);
    return reply(204);
  }
}
