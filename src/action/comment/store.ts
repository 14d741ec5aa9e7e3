import type { Store } from '../../idempotency/run-once.js';
import type { Reply } from '../../sources/github/api.js';
import type { Replies } from '../../sources/github/replies.js';
import type { Comment, Thread } from './thread.js';

export interface Posted {
  readonly status: number;
  readonly url: string;
}

export const engineKey = ({ key, digest }: { readonly key: string; readonly digest: string }): string =>
  `${key}.${digest}`;

/**
 * The engine's store, kept in the comment itself. The record is the marker, so the handler's write stores it.
 * The lock is an 👀 reaction: GitHub answers 201 to the first and 200 while it is there.
 */
export function commentStore(thread: Thread, comment: Comment | undefined): Store<Posted> {
  // There is nothing to react to yet. Runs that create a comment at once converge afterwards.
  if (!comment) return { find: () => undefined, lock: () => true, unlock: () => undefined };

  const { api } = thread;
  const path = `/issues/comments/${comment.id}/reactions`;
  let isLocked = false;
  let ownReaction: number | undefined;
  // A reaction that cannot be taken away lapses.
  const release = (id: number): Promise<unknown> =>
    api.call({ method: 'DELETE', path: `${path}/${id}` }).catch(() => undefined);
  const react = (): Promise<Reply<Replies['reaction']> | undefined> =>
    api.call({ method: 'POST', path, body: { content: 'eyes' } }, 'reaction').catch(() => undefined);

  return {
    async find(key) {
      const { marker, url } = isLocked ? await thread.reread(comment.id) : comment;
      return marker && engineKey(marker) === key
        ? { response: { status: marker.status, url }, expiresAt: marker.expiresAt }
        : undefined;
    },
    async lock(_key, maxAgeMs) {
      let reply = await react();
      if (reply?.status === 200 && api.clock.now() - Date.parse(reply.data.created_at) >= maxAgeMs) {
        await release(reply.data.id);
        reply = await react();
      }
      ownReaction = reply?.status === 201 ? reply.data.id : undefined;
      // Where reactions are refused, the run goes on without a lock.
      return (isLocked = reply?.status !== 200);
    },
    async unlock() {
      if (ownReaction !== undefined) await release(ownReaction);
    },
  };
}
