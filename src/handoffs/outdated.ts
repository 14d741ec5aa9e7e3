// Whether a handoff is over, so that it must not steer a new session.
import type { HandoffState } from '../model/handoff-status.js';
import { plural } from '../text/phrases.js';

const DAY_MS = 86_400_000;
const MAX_DAYS = 7;
const MAX_COMMITS = 20;

/** Age alone is not enough: a project that was left for a year resumes from its last handoff. */
export function leftBehind({ updatedAt, commitsSince = 0 }: HandoffState, now: Date): string | undefined {
  const days = updatedAt ? (now.getTime() - updatedAt.getTime()) / DAY_MS : 0;
  if (days <= MAX_DAYS || commitsSince <= MAX_COMMITS) return undefined;
  return `it is ${plural(Math.floor(days), 'day')} old and ${plural(commitsSince, 'commit')} behind`;
}
