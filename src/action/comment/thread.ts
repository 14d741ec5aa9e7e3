import { type Api, ApiError, hasStatus } from '../../sources/github/api.js';
import { fetchPullHead } from '../../sources/github/history.js';
import type { ApiComment, ApiUser } from '../../sources/github/replies.js';
import { type Marker, parseMarker } from './marker.js';

export interface Comment {
  readonly id: number;
  readonly url: string;
  readonly marker: Marker | undefined;
}

/** If the token's identity cannot be learnt, it is the workflow's bot, and never just anyone. */
const WORKFLOW_BOT: ApiUser = { id: undefined, login: 'github-actions[bot]' };
const MAX_PAGES = 50;

const toComment = ({ id, html_url: url, body }: ApiComment): Comment => ({
  id,
  url,
  marker: parseMarker(body ?? ''),
});

/** Our comments on one pull request. Writes are sent once: the caller looks again before it repeats one. */
export class Thread {
  private identity: ApiUser | undefined;
  /** A list can lag behind writes, so this run's own are remembered. */
  private readonly created = new Map<number, Comment>();
  private readonly gone = new Set<number>();

  constructor(
    readonly api: Api,
    private readonly pull: number,
    private readonly commentKey: string,
  ) {}

  /** Lowest id first. `isLagging` says that the list does not yet show a comment that this run made. */
  async copies(): Promise<{ copies: Comment[]; isLagging: boolean }> {
    const { id, login } = (this.identity ??= await this.learnIdentity());
    const all = await this.api.list(`/issues/${this.pull}/comments`, 'comments', MAX_PAGES);
    const ours = all
      .filter(({ user }) => (typeof id === 'number' ? user?.id === id : user?.login === login))
      .map(toComment);
    const listed = ours.filter(
      (comment) => comment.marker?.commentKey === this.commentKey && !this.gone.has(comment.id),
    );
    const unlisted = [...this.created.values()].filter(
      (own) => !this.gone.has(own.id) && !listed.some((each) => each.id === own.id),
    );
    const copies = [...listed, ...unlisted].sort((a, b) => a.id - b.id);
    return { copies, isLagging: unlisted.length > 0 && listed.length === 0 };
  }

  async isHead(commit: string): Promise<boolean> {
    return (await fetchPullHead(this.api, this.pull)) === commit;
  }

  async reread(id: number): Promise<Comment> {
    return toComment(await this.tracking(id, this.api.get(`/issues/comments/${id}`, 'comment')));
  }

  async create(body: string, headers: Record<string, string>): Promise<Comment> {
    const path = `/issues/${this.pull}/comments`;
    const { data } = await this.api.send({ method: 'POST', path, body: { body }, headers }, 'comment');
    this.identity = data.user ?? this.identity;
    this.created.set(data.id, toComment(data));
    return toComment(data);
  }

  async update(id: number, body: string, headers: Record<string, string>): Promise<Comment> {
    const path = `/issues/comments/${id}`;
    const request = this.api.send({ method: 'PATCH', path, body: { body }, headers }, 'comment');
    return toComment((await this.tracking(id, request)).data);
  }

  async remove(comments: readonly Comment[]): Promise<void> {
    for (const { id } of comments) {
      await this.api.call({ method: 'DELETE', path: `/issues/comments/${id}` }).catch((error: unknown) => {
        // A copy that cannot be deleted is no reason to call the current comment unposted.
        if (!(error instanceof ApiError) || error.retryAfterMs !== undefined) throw error;
      });
      this.gone.add(id);
    }
  }

  private async tracking<T>(id: number, request: Promise<T>): Promise<T> {
    try {
      return await request;
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      this.gone.add(id);
      throw new CommentGone();
    }
  }

  /** `GET /user` is closed to a workflow's token. */
  private async learnIdentity(): Promise<ApiUser> {
    const body = { query: '{ viewer { login databaseId } }' };
    const reply = await this.api.call({ method: 'POST', path: '/graphql', body }, 'viewer').catch(() => undefined);
    const viewer = reply?.data.data.viewer;
    return viewer ? { login: viewer.login, id: viewer.databaseId } : WORKFLOW_BOT;
  }
}

/** Someone deleted the comment while this run was working on it. */
export class CommentGone extends Error {}
