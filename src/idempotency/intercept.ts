import type { ServerResponse } from 'node:http';

type Name = 'writeHead' | 'write' | 'end' | 'destroy' | 'emit';
export type Method = (...args: unknown[]) => unknown;

/** Replaces a method of one response. */
export function intercept(
  res: ServerResponse,
  name: Name,
  wrapper: (original: Method, args: unknown[]) => unknown,
): void {
  const methods = res as unknown as Record<Name, Method>;
  const original = methods[name].bind(res);
  methods[name] = (...args) => wrapper(original, args);
}
