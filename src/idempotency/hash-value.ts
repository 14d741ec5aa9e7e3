import { createHash } from 'node:crypto';
import { types } from 'node:util';

/** An array or object that is being written. */
interface Open {
  readonly source: object;
  /** Undefined for a list. */
  readonly keys: readonly string[] | undefined;
  readonly values: readonly unknown[];
  next: number;
}

const BATCH_LENGTH = 16_384;
const INDEX = /^(?:0|[1-9]\d{0,8})$/;

const hasToJson = (value: object): value is { toJSON(): unknown } =>
  'toJSON' in value && typeof value.toJSON === 'function';

function open(source: object): Open {
  if (Symbol.iterator in source) {
    const values: unknown[] = Array.isArray(source) ? source : [...(source as Iterable<unknown>)];
    return { source, keys: undefined, values, next: 0 };
  }
  const record = source as Record<string, unknown>;
  const names = Object.keys(record).filter((key) => record[key] !== undefined);
  // Indexes come first, in the order that JavaScript gives them.
  const keys = [...names.filter((key) => INDEX.test(key)), ...names.filter((key) => !INDEX.test(key)).sort()];
  return { source, keys, values: keys.map((key) => record[key]), next: 0 };
}

/**
 * The SHA-256 of a value as JSON with sorted keys. Stores hold these hashes, so the text must not change.
 * It is hashed in pieces and without recursion, so neither size nor depth is a limit.
 * What JSON would lose or inflate (bytes, a BigInt, a Map) is hashed by its content.
 */
export function hashValue(root: unknown): string {
  const hash = createHash('sha256');
  const stack: Open[] = [];
  const ancestors = new Set<object>();
  let text = '';

  const write = (given: unknown): void => {
    if (ArrayBuffer.isView(given)) {
      hash.update(`${text}<${given.byteLength}>`);
      hash.update(new Uint8Array(given.buffer, given.byteOffset, given.byteLength));
      text = '';
      return;
    }
    const value = typeof given === 'object' && given !== null && hasToJson(given) ? given.toJSON() : given;
    if (typeof value === 'string') text += JSON.stringify(value);
    else if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean')
      text += String(value);
    else if (typeof value !== 'object' || value === null) text += 'null';
    else if (types.isAnyArrayBuffer(value)) write(new Uint8Array(value));
    else {
      if (ancestors.has(value)) throw new TypeError('the request body contains itself');
      const opened = open(value);
      ancestors.add(value);
      stack.push(opened);
      text += opened.keys ? '{' : '[';
    }
  };

  write(root);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (top.next === top.values.length) {
      text += top.keys ? '}' : ']';
      ancestors.delete(top.source);
      stack.pop();
    } else {
      if (top.next > 0) text += ',';
      if (top.keys) text += `${JSON.stringify(top.keys[top.next])}:`;
      write(top.values[top.next++]);
    }
    if (text.length >= BATCH_LENGTH) {
      hash.update(text);
      text = '';
    }
  }
  return hash.update(text).digest('hex');
}
