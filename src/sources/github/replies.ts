// The replies that the Action reads, as schemas/github.schema.json has them. A proxy or an outage can answer 200 with anything.
import validate from '../../generated/validate-github.cjs';

interface Pointer {
  readonly sha: string;
}

interface ApiFile {
  readonly filename: string;
  readonly status: string;
  readonly changes?: number | null;
}

export interface ApiCommit extends Pointer {
  readonly parents: readonly Pointer[];
  readonly commit: {
    readonly message: string;
    readonly author?: { readonly name: string; readonly email: string; readonly date: string } | null;
  };
  readonly files?: readonly ApiFile[] | null;
}

export interface ApiUser {
  readonly login: string;
  readonly id?: number | null;
}

export interface ApiComment {
  readonly id: number;
  readonly html_url: string;
  readonly body?: string | null;
  readonly user?: ApiUser | null;
}

interface ApiTreeEntry extends Pointer {
  readonly path: string;
  readonly mode: string;
  readonly type: string;
  readonly size?: number | null;
}

export interface Replies {
  readonly tree: { readonly truncated: boolean; readonly tree: readonly ApiTreeEntry[] };
  readonly blob: { readonly content: string };
  readonly blobTexts: {
    readonly data: { readonly repository: Partial<Record<string, { readonly text?: string | null } | null>> };
  };
  readonly commit: ApiCommit;
  readonly commits: readonly ApiCommit[];
  readonly comparison: { readonly merge_base_commit: Pointer };
  /** `mergeable` is null while GitHub is making the test merge. */
  readonly pull: {
    readonly head: Pointer;
    readonly mergeable?: boolean | null;
    readonly merge_commit_sha?: string | null;
  };
  readonly comment: ApiComment;
  readonly comments: readonly ApiComment[];
  readonly reaction: { readonly id: number; readonly created_at: string };
  readonly viewer: {
    readonly data: { readonly viewer: { readonly login: string; readonly databaseId?: number | null } };
  };
}

export type ReplyKind = keyof Replies;

// The schema would pass over a property that is undefined.
export const isReply = <Kind extends ReplyKind>(kind: Kind, data: unknown): data is Replies[Kind] =>
  validate({ [kind]: data ?? null });
