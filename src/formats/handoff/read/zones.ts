/** RFC 2822's names, and others with one meaning. IST, for one, stands for several zones. */
const NAMES_BY_HOURS: readonly (readonly [number, string])[] = [
  [-10, 'HST'],
  [-9, 'AKST'],
  [-8, 'PST AKDT'],
  [-7, 'MST PDT'],
  [-6, 'CST MDT'],
  [-5, 'EST CDT'],
  [-4, 'EDT'],
  [-3, 'BRT ART'],
  [0, 'Z ZULU UT UTC GMT WET'],
  [1, 'CET MEZ WEST BST WAT'],
  [2, 'CEST MESZ EET SAST CAT'],
  [3, 'EEST MSK EAT IDT'],
  [5, 'PKT'],
  [7, 'ICT WIB'],
  [8, 'HKT SGT PHT AWST'],
  [9, 'JST KST'],
  [9.5, 'ACST'],
  [10, 'AEST'],
  [10.5, 'ACDT'],
  [11, 'AEDT'],
  [12, 'NZST'],
  [13, 'NZDT'],
];

export const ZONE_NAMES = NAMES_BY_HOURS.flatMap(([, names]) => names.split(' '));

/** Names in words that mean what their initials do. */
const SPELLED_OUT =
  /^(?:(?:PACIFIC|MOUNTAIN|CENTRAL|EASTERN)(?: STANDARD| DAYLIGHT)?|(?:CENTRAL|EASTERN|WESTERN) EUROPEAN(?: SUMMER)?|(?:JAPAN|KOREA) STANDARD|GREENWICH MEAN|BRITISH SUMMER) TIME$/;

/** Names whose offset depends on the date. */
const REGIONS: Partial<Record<string, string>> = {
  PT: 'America/Los_Angeles',
  MT: 'America/Denver',
  CT: 'America/Chicago',
  ET: 'America/New_York',
  'BEIJING TIME': 'Asia/Shanghai',
  'CHINA STANDARD TIME': 'Asia/Shanghai',
  'INDIA STANDARD TIME': 'Asia/Kolkata',
  'SINGAPORE TIME': 'Asia/Singapore',
  'COORDINATED UNIVERSAL TIME': 'UTC',
  北京时间: 'Asia/Shanghai',
  日本時間: 'Asia/Tokyo',
};

function writtenOffset(zone: string): number | undefined {
  const [, sign, hours, minutes = '0'] = /([+−-]) ?(\d\d?):?(\d\d)?$/.exec(zone.replace(/\.5$/, ':30')) ?? [];
  if (!sign || Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
}

function regionOffset(timeZone: string, wallClock: number): number | undefined {
  try {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    const at = (time: number): number => writtenOffset(format.format(time)) ?? 0;
    return at(wallClock - at(wallClock) * 60_000);
  } catch {
    return undefined; // There is no such region.
  }
}

/** Minutes ahead of UTC. `wallClock` is the written time, read as UTC. */
export function offsetOf(zone: string, wallClock: number): number | undefined {
  if (/\d$/.test(zone)) return writtenOffset(zone);
  const name = zone.toUpperCase().replace(SPELLED_OUT, (words) => words.replace(/\B\w| /g, ''));
  const hours = NAMES_BY_HOURS.find(([, names]) => names.split(' ').includes(name))?.[0];
  if (hours !== undefined) return hours * 60;
  const region = zone.includes('/') ? zone : REGIONS[name];
  return region === undefined ? undefined : regionOffset(region, wallClock);
}
