import { type Api, ApiError, hasStatus } from '../../sources/github/api.js';
import { type Marker, parseMarker } from './marker.js';

interface User {
  readonly id?: number;
  readonly login: string;
}

interface ApiComment {
  readonly id: number;
  readonly body?: string;
  readonly html_url: string;
  readonly user: User | null;
}

export interface Comment {
  readonly id: number;
  readonly url: string;
  readonly marker: Marker | undefined;
}

/** If the token's identity cannot be learnt, it is the workflow's bot, and never just anyone. */
const WORKFLOW_BOT: User = { login: 'github-actions[bot]' };
const MAX_PAGES = 50;

const toComment = ({ id, html_url: url, body = '' }: ApiComment): Comment => ({ id, url, marker: parseMarker(body) });

/** Our comments on one pull request. Writes are sent once: the caller looks again before it repeats one. */
export class Thread {
  private identity: User | undefined;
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
    const all = await this.api.list<ApiComment>(`/issues/${this.pull}/comments`, MAX_PAGES);
    const ours = all.filter(({ user }) => (id === undefined ? user?.login === login : user?.id === id)).map(toComment);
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
    return (await this.api.get<{ head: { sha: string } }>(`/pulls/${this.pull}`)).head.sha === commit;
  }

  async reread(id: number): Promise<Comment> {
    return toComment(await this.tracking(id, this.api.get<ApiComment>(`/issues/comments/${id}`)));
  }

  async create(body: string, headers: Record<string, string>): Promise<Comment> {
    const { data } = await this.api.send<ApiComment>({
      method: 'POST',
      path: `/issues/${this.pull}/comments`,
      body: { body },
      headers,
    });
    this.identity = data.user ?? this.identity;
    this.created.set(data.id, toComment(data));
    return toComment(data);
  }

  async update(id: number, body: string, headers: Record<string, string>): Promise<Comment> {
    const request = this.api.send<ApiComment>({
      method: 'PATCH',
      path: `/issues/comments/${id}`,
      body: { body },
      headers,
    });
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
  private async learnIdentity(): Promise<User> {
    interface Viewer {
      readonly data?: { readonly viewer?: { login: string; databaseId: number | null } } | null;
    }
    const query = '{ viewer { login databaseId } }';
    const reply = await this.api
      .call<Viewer | null>({ method: 'POST', path: '/graphql', body: { query } })
      .catch(() => undefined);
    const viewer = reply?.data?.data?.viewer;
    return viewer ? { login: viewer.login, id: viewer.databaseId ?? undefined } : WORKFLOW_BOT;
  }
}

/** Someone deleted the comment while this run was working on it. */
export class CommentGone extends Error {}
