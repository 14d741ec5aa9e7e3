/** Computes a value on first use, and only once. */
export function lazy<T>(compute: () => T): () => T {
  let cell: { value: T } | undefined;
  return () => (cell ??= { value: compute() }).value;
}
