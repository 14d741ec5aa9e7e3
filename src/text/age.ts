import { plural } from './phrases.js';

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** Such as "3 days ago". */
export function ago(time: Date, now: Date): string {
  const minutes = (now.getTime() - time.getTime()) / 60_000;
  const [name, length] = UNITS.find(([, each]) => minutes >= each) ?? [];
  if (name) return `${plural(Math.floor(minutes / length), name)} ago`;
  return minutes < -5 ? 'in the future' : 'just now';
}

export const ageAndCommits = (time: Date, commits: number | undefined, now: Date): string =>
  ago(time, now) + (commits ? `, with ${plural(commits, 'commit')} since` : '');
