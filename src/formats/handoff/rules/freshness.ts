import { packetExample } from '../../../model/examples.js';
import type { CheckSummary } from '../../../model/format.js';
import { defineRule } from '../../../model/rule.js';
import { oncePer } from '../../../text/lazy.js';
import type { Span } from '../../../text/lines.js';
import { quote } from '../../../text/phrases.js';
import { singleItem } from '../packet/packet.js';
import { formatTime, parseTime } from '../read/time.js';
import { goodTime } from './examples.js';
import { CONFIRM, type PacketSubject } from './subject.js';

const HOUR_MS = 3_600_000;
const CLOCK_SKEW_HOURS = 0.25;
/** Kiribati is 14 hours ahead of UTC. */
const EARLIEST_ZONE_HOURS = 14;

interface Age {
  readonly state: 'future' | 'stale' | 'unzoned' | 'guessed' | 'fresh';
  readonly at: Span;
  readonly staleAt: number;
  /** The age and the limit, as a message gives them. */
  readonly age: string;
  readonly limit: string;
}

/** Whole hours, unless rounding would hide which side of the limit the age is on. */
function formatHours(hours: number, limit: number): string {
  if (hours >= 10 && Math.abs(hours - limit) >= 1) return `${Math.round(hours)} h`;
  return `${(hours > limit ? Math.ceil(hours * 10) : Math.floor(hours * 10)) / 10} h`;
}

/** Undefined for a packet that is already resumed, whose time no longer matters. */
const writtenTimeOf = oncePer(({ packet, isHistory }: PacketSubject) => {
  const written = isHistory ? undefined : singleItem(packet, 'updated_at');
  return written && { written, parsed: parseTime(written.text) };
});

const ageOf = oncePer((subject: PacketSubject): Age | undefined => {
  const { written, parsed } = writtenTimeOf(subject) ?? {};
  if (!written || !parsed || 'fault' in parsed) return undefined;
  const { run } = subject;
  const { maxAgeHours } = run.config.handoff;
  const now = run.now.getTime();
  const guess = parsed.time > now + CLOCK_SKEW_HOURS * HOUR_MS ? parsed.inChina : undefined;
  const time = guess ?? parsed.time;
  const hours = (now - time) / HOUR_MS;
  const certainty = guess !== undefined ? 'guessed' : parsed.zoned ? 'fresh' : 'unzoned';
  const isAhead = -hours > CLOCK_SKEW_HOURS + (parsed.zoned ? 0 : EARLIEST_ZONE_HOURS);
  return {
    state: isAhead ? 'future' : hours > maxAgeHours ? 'stale' : certainty,
    at: written.at,
    staleAt: time + maxAgeHours * HOUR_MS,
    age: formatHours(isAhead ? -hours : Math.max(0, hours), maxAgeHours),
    limit: `${maxAgeHours} h`,
  };
});

export function freshnessSummary(subject: PacketSubject): CheckSummary {
  const name = 'freshness';
  if (subject.isHistory) return { name, detail: 'already resumed, so its age does not matter', skipped: true };
  const known = ageOf(subject);
  if (!known) return { name, detail: 'there is no time to check', skipped: true };
  const { state, age, limit } = known;
  const detail = `updated ${age} ago, within the ${limit} limit`;
  const failures = {
    future: `dated ${age} in the future; the limit is ${limit} in the past`,
    stale: `updated ${age} ago, over the ${limit} limit`,
    unzoned: `${detail} if the time is in UTC`,
    guessed: `${detail} if CST is China's zone`,
    fresh: undefined,
  };
  return { name, detail, failure: failures[state] };
}

interface Circumstance {
  readonly remark: string;
  readonly isExcuse?: true;
}

const excuse = (reason: string): Circumstance => ({ remark: `only a warning ${reason}`, isExcuse: true });

/** Staleness is only a warning where nobody is offering the packet as new. */
async function circumstanceOf({ file, run }: PacketSubject, staleAt: number): Promise<Circumstance | undefined> {
  const { intent, config } = run;
  const { history } = run.repo;
  if (file.isReliedOn) return undefined;
  if (file.status === 'moved') return excuse('for a packet that was only moved');
  if (intent.alreadyReviewed) return excuse(intent.alreadyReviewed);
  if (config.handoff.clock !== 'commit' || !history) return undefined;
  const committed = await history.committedAt(file.path);
  if (!committed) return { remark: 'handoff.clock does not apply until the packet is committed as it is' };
  if (committed.getTime() <= staleAt) return excuse('because it was fresh when it was committed');
  return (await history.isCutOff?.(file.path))
    ? { remark: 'handoff.clock needs its commit, which this shallow clone lacks; run git fetch --unshallow' }
    : { remark: `it was already stale when it was committed at ${formatTime(committed)}` };
}

const stale = defineRule<PacketSubject>({
  id: 'handoff/stale',
  group: 'freshness',
  severity: 'error',
  reason: 'A packet that is more than 48 hours old (handoff.maxAgeHours) may describe work that has moved on.',
  ...CONFIRM,
  bad: () => packetExample({ updated_at: '2026-03-07T11:00:00Z' }),
  good: goodTime,
  async *check(subject) {
    const known = ageOf(subject);
    if (known?.state !== 'stale') return;
    const { remark, isExcuse } = (await circumstanceOf(subject, known.staleAt)) ?? {};
    const message = `updated_at is ${known.age} old; the limit is ${known.limit}${remark ? ` (${remark})` : ''}`;
    yield { message, at: known.at, atMost: isExcuse && 'warning' };
  },
});

const futureTime = defineRule<PacketSubject>({
  id: 'handoff/future-time',
  group: 'freshness',
  severity: 'error',
  reason: 'A time more than 15 minutes ahead was invented, and would keep the packet fresh for too long.',
  ...CONFIRM,
  bad: () => packetExample({ updated_at: '2026-03-11T09:00:00Z' }),
  good: goodTime,
  *check(subject) {
    const known = ageOf(subject);
    if (known?.state === 'future') yield { message: `updated_at is ${known.age} in the future`, at: known.at };
  },
});

const invalidTime = defineRule<PacketSubject>({
  id: 'handoff/invalid-time',
  group: 'freshness',
  severity: 'error',
  reason: 'An impossible or ambiguous time gives the packet no age.',
  ...CONFIRM,
  bad: () => packetExample({ updated_at: '03/10/2026' }),
  good: goodTime,
  *check(subject) {
    const { written, parsed } = writtenTimeOf(subject) ?? {};
    if (written && parsed && 'fault' in parsed)
      yield { message: `updated_at ${quote(written.text)} ${parsed.fault}`, at: written.at };
  },
});

const noTimeZone = defineRule<PacketSubject>({
  id: 'handoff/no-time-zone',
  group: 'freshness',
  severity: 'warning',
  reason: 'A time with no zone, or a bare date, is read as UTC and may be off by up to 14 hours.',
  recovery: 'Add Z or an offset such as +09:00 to updated_at in {file}.',
  bad: () => packetExample({ updated_at: '2026-03-10 10:00' }),
  good: goodTime,
  *check(subject) {
    const known = ageOf(subject);
    if (known?.state === 'unzoned')
      yield { message: 'updated_at has no time zone, so it is read as UTC', at: known.at };
    if (known?.state === 'guessed')
      yield { message: "updated_at would be in the future in Chicago's CST, so it is read as China's", at: known.at };
  },
});

export const FRESHNESS_RULES = [stale, futureTime, invalidTime, noTimeZone];
