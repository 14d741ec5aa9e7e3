import { type CheckOutcome, type LegacyProblem, skippedCheck } from '../../../model/legacy.js';
import { quote } from '../../../text/phrases.js';
import { type Packet, singleItem } from '../read/packet.js';
import { parseTime } from '../read/time.js';
import { HANDOFF_RULES } from './declarations.js';

export const HOUR_MS = 3_600_000;
const CLOCK_SKEW_HOURS = 0.25;
/** Kiribati is 14 hours ahead of UTC. */
const EARLIEST_ZONE_HOURS = 14;

export interface Clock {
  readonly now: Date;
  readonly maxAgeHours: number;
  /** Why staleness is only a warning here, if it is. */
  readonly excuse?: string;
}

/** Whole hours, unless rounding would hide which side of the limit the age is on. */
function formatHours(hours: number, limit: number): string {
  if (hours >= 10 && Math.abs(hours - limit) >= 1) return `${Math.round(hours)} h`;
  return `${(hours > limit ? Math.ceil(hours * 10) : Math.floor(hours * 10)) / 10} h`;
}

export function updatedAt(packet: Packet): number | undefined {
  const parsed = parseTime(singleItem(packet, 'updated_at')?.text ?? '');
  return 'time' in parsed ? parsed.time : undefined;
}

export function checkFreshness(packet: Packet, { now, maxAgeHours, excuse }: Clock): CheckOutcome {
  const name = 'freshness';
  const written = singleItem(packet, 'updated_at');
  if (!written) return skippedCheck(name, 'there is no time to check');
  const { at } = written;
  const parsed = parseTime(written.text);
  if ('fault' in parsed) {
    const message = `updated_at ${quote(written.text)} ${parsed.fault}`;
    return { name, detail: '', problems: [{ rule: HANDOFF_RULES.invalidTime, message, at }] };
  }

  const hours = (now.getTime() - parsed.time) / HOUR_MS;
  const limit = `${maxAgeHours} h`;
  const age = formatHours(Math.abs(hours), maxAgeHours);
  const failing = (failure: string, problem: LegacyProblem): CheckOutcome => ({
    name,
    detail: '',
    failure,
    problems: [problem],
  });
  if (-hours > CLOCK_SKEW_HOURS + (parsed.zoned ? 0 : EARLIEST_ZONE_HOURS)) {
    const message = `updated_at is ${age} in the future`;
    return failing(`dated ${age} in the future; the limit is ${limit} in the past`, {
      rule: HANDOFF_RULES.future,
      message,
      at,
    });
  }
  if (hours > maxAgeHours) {
    const message = `updated_at is ${age} old; the limit is ${limit}${excuse ? ` (only a warning ${excuse})` : ''}`;
    const atMost = excuse ? 'warning' : undefined;
    return failing(`updated ${age} ago, over the ${limit} limit`, { rule: HANDOFF_RULES.stale, message, at, atMost });
  }
  const detail = `updated ${hours > 0 ? age : '0 h'} ago, within the ${limit} limit`;
  if (parsed.zoned) return { name, detail, problems: [] };
  const message = 'updated_at has no time zone, so it is read as UTC';
  return failing(`${detail} if the time is in UTC`, { rule: HANDOFF_RULES.noZone, message, at });
}
