/** Computes a value on first use, and only once. */
export function lazy<T>(compute: () => T): () => T {
  let cell: { value: T } | undefined;
  return () => (cell ??= { value: compute() }).value;
}

/** Computes a value once for each object, and forgets it with the object. */
export function oncePer<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const values = new WeakMap<Key, { value: T }>();
  return (key) => {
    let cell = values.get(key);
    if (!cell) values.set(key, (cell = { value: compute(key) }));
    return cell.value;
  };
}

/** Answers each key once. Keys that are asked for in one turn of the event loop are loaded in one call. */
export function batched<T>(load: (keys: readonly string[]) => Promise<readonly T[]>): (key: string) => Promise<T> {
  const ask = inBatches(load);
  return memoised((key: string) => ask(key));
}

/** Collects questions for one turn of the event loop, and for as long as the batch before them takes. */
export function inBatches<Key, T>(load: (keys: readonly Key[]) => Promise<readonly T[]>): (key: Key) => Promise<T> {
  let open: { keys: Key[]; values: Promise<readonly T[]> } | undefined;
  let previous: Promise<unknown> = Promise.resolve();
  const start = (keys: Key[] = []): NonNullable<typeof open> => {
    const values = previous
      .then(() => new Promise((resolve) => setImmediate(resolve)))
      .then(() => {
        open = undefined;
        return load(keys);
      });
    previous = values.catch(() => undefined); // Those who asked hear of the failure.
    return { keys, values };
  };
  return async (key) => {
    const { keys, values } = (open ??= start());
    const index = keys.push(key) - 1;
    return (await values)[index] as T;
  };
}

/** Computes a value once for each key. */
export function memoised<Key extends string | number, T>(compute: (key: Key) => T): (key: Key) => T {
  const values = new Map<Key, { value: T }>();
  return (key) => {
    let cell = values.get(key);
    if (!cell) values.set(key, (cell = { value: compute(key) }));
    return cell.value;
  };
}
