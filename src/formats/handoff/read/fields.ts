export const TEXT_FIELDS = ['objective', 'completed', 'unresolved', 'assumptions', 'next_action', 'risks'] as const;
export const FIELDS = [...TEXT_FIELDS, 'updated_at', 'resume_token'] as const;

export type TextField = (typeof TEXT_FIELDS)[number];
export type Field = (typeof FIELDS)[number];

export const TOKEN_PATTERN = /^[A-Za-z0-9_-]{8,128}$/;

/** The fields for which "none" is an answer. */
export const isListField = (field: Field): boolean =>
  field === 'completed' || field === 'unresolved' || field === 'assumptions' || field === 'risks';

export type SingleField = Exclude<Field, TextField>;

export const isSingleValue = (field: Field | undefined): field is SingleField =>
  field === 'updated_at' || field === 'resume_token';

/** A key without its case and separators. */
export const squash = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

const BY_SQUASHED = new Map(FIELDS.map((field) => [squash(field), field]));

export const fieldOf = (key: string): Field | undefined => BY_SQUASHED.get(squash(key));

const FIELD_KEY = new RegExp(
  String.raw`(?<![\w-])(${FIELDS.join('|').replaceAll('_', '[ _-]?')}) {0,4}["'”’]?\s{0,8}:`,
  'gi',
);

/** How many of the fields show as keys, at any depth. It needs no parser, so it also works on a broken file. */
export function countFieldKeys(text: string): number {
  const seen = new Set<string>();
  for (const [, name = ''] of text.matchAll(FIELD_KEY)) seen.add(squash(name));
  return seen.size;
}
