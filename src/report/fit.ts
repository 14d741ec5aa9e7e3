// Fits lists into a number of characters, cutting only between items.

export interface Group {
  readonly title: string;
  /** Each as it is printed. */
  readonly items: readonly string[];
}

export interface Fitted {
  readonly lines: readonly string[];
  /** The number of items that there was no room for. */
  readonly left: number;
}

export const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, { length }) => sum + length + 1, 0);

/** Half of the room is shared out first, so that one long list hides no other. The rest goes to the earliest groups. */
export function fit(groups: readonly Group[], room: number): Fitted {
  const taken = groups.map(({ title, items }) => ({
    title,
    items: items.filter(({ length }) => length < room * 0.75),
    count: 0,
    size: 0,
  }));
  let used = 0;
  for (const { share, limit } of [
    { share: room / 8, limit: room / 2 },
    { share: room, limit: room },
  ]) {
    for (const group of taken) {
      for (let item = group.items[group.count]; item !== undefined; item = group.items[group.count]) {
        const size = sizeOf(group.count === 0 ? [group.title, item] : [item]);
        if (used + size > limit || (group.count > 0 && group.size + size > share)) break;
        used += size;
        group.size += size;
        group.count += 1;
      }
    }
  }
  return {
    lines: taken.flatMap(({ title, items, count }) => (count === 0 ? [] : [title, ...items.slice(0, count)])),
    left: groups.reduce((sum, { items }, index) => sum + items.length - (taken[index]?.count ?? 0), 0),
  };
}
