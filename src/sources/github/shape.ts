// What a reply must look like. A proxy or an outage can answer 200 with anything.
import { isRecord } from '../../text/values.js';

export type Shape<T> = (value: unknown) => value is T;
export type Shaped<S> = S extends Shape<infer T> ? T : never;

export const aString: Shape<string> = (value) => typeof value === 'string';
export const aNumber: Shape<number> = (value) => typeof value === 'number';
export const aBoolean: Shape<boolean> = (value) => typeof value === 'boolean';

/** It goes into addresses and git's arguments. */
export const anId: Shape<string> = (value): value is string => aString(value) && /^\w+$/.test(value);

export const aTime: Shape<string> = (value): value is string => aString(value) && !Number.isNaN(Date.parse(value));

export const optional =
  <T>(shape: Shape<T>): Shape<T | null | undefined> =>
  (value): value is T | null | undefined =>
    value === undefined || value === null || shape(value);

export const listOf =
  <T>(shape: Shape<T>): Shape<T[]> =>
  (value): value is T[] =>
    Array.isArray(value) && value.every(shape);

/** Other keys may be there too. */
export const record =
  <T extends object>(fields: { readonly [Key in keyof T]: Shape<T[Key]> }): Shape<Readonly<T>> =>
  (value): value is T =>
    isRecord(value) && Object.entries<Shape<unknown>>(fields).every(([key, shape]) => shape(value[key]));
