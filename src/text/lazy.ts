/** Computes a value on first use, and only once. */
export function lazy<T>(compute: () => T): () => T {
  let cell: { value: T } | undefined;
  return () => (cell ??= { value: compute() }).value;
}

/** Computes a value once for each object, and forgets it with the object. */
export function oncePer<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const values = new WeakMap<Key, { value: T }>();
  return (key) => {
    const cell = values.get(key) ?? { value: compute(key) };
    values.set(key, cell);
    return cell.value;
  };
}

/** Answers each key once. Keys that are asked for in one turn of the event loop are loaded in one call. */
export function batched<T>(load: (keys: readonly string[]) => Promise<readonly T[]>): (key: string) => Promise<T> {
  const answers = new Map<string, Promise<T>>();
  let batch: { keys: string[]; values: Promise<readonly T[]> } | undefined;
  const startBatch = (keys: string[] = []): NonNullable<typeof batch> => ({
    keys,
    values: new Promise((resolve) => setImmediate(resolve)).then(() => {
      batch = undefined;
      return load(keys);
    }),
  });
  const ask = async (key: string): Promise<T> => {
    const { keys, values } = (batch ??= startBatch());
    const index = keys.push(key) - 1;
    return (await values)[index] as T;
  };
  return (key) => {
    const answer = answers.get(key) ?? ask(key);
    answers.set(key, answer);
    return answer;
  };
}

/** Computes a value once for each key. */
export function memoised<Key extends string | number, T>(compute: (key: Key) => T): (key: Key) => T {
  const values = new Map<Key, { value: T }>();
  return (key) => {
    const cell = values.get(key) ?? { value: compute(key) };
    values.set(key, cell);
    return cell.value;
  };
}
