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

/** Earlier groups come first, but each gets a share before any gets more, so that one long list hides no other. */
export function fit(groups: readonly Group[], room: number): Fitted {
  const taken = groups.map((group) => ({ ...group, count: 0, size: 0 }));
  let free = room;
  for (const share of [room / 5, room]) {
    for (const group of taken) {
      for (let item = group.items[group.count]; item !== undefined; item = group.items[group.count]) {
        const size = sizeOf(group.count === 0 ? [group.title, item] : [item]);
        if (size > free || (group.count > 0 && group.size + size > share)) break;
        free -= size;
        group.size += size;
        group.count += 1;
      }
    }
  }
  return {
    lines: taken.flatMap(({ title, items, count }) => (count === 0 ? [] : [title, ...items.slice(0, count)])),
    left: taken.reduce((sum, { items, count }) => sum + items.length - count, 0),
  };
}
