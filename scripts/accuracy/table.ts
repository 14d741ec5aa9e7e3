// The tables of corrections: lines of context files that a maintainer changed or removed because they were false.
// Every label is model-labelled. The tables hold ids, so the lines themselves are read from clones.
import { readFileSync } from 'node:fs';

/** The detectors were tuned on the first. The second is only for measuring: read its misses, and it is spent. */
export const TABLES = ['development', 'held-out'] as const;
export type TableName = (typeof TABLES)[number];

export interface Correction {
  /** OWNER/NAME on GitHub. */
  readonly repository: string;
  /** The commit that corrected the line. `path` and `line` are those of its parent. */
  readonly fix: string;
  readonly path: string;
  readonly line: number;
  readonly kind: string;
  /** The false part of the line, or the item that a list lacks. */
  readonly token: string;
  /** The commit that made the line false. There is none if it was false when written, or if that is not known. */
  readonly cause: string | undefined;
}

/** `days` is how long the line was false, and `evidence` is what in the repository shows it. Neither is scored. */
const COLUMNS = ['repository', 'fix', 'path', 'line', 'kind', 'token', 'cause', 'days', 'evidence'];

export function readTable(name: TableName): Correction[] {
  const text = readFileSync(new URL(`${name}.tsv`, import.meta.url), 'utf8');
  const [heading, ...rows] = text.trimEnd().split(/\r?\n/);
  if (heading !== COLUMNS.join('\t')) throw new Error(`${name}.tsv needs the columns ${COLUMNS.join(', ')}`);
  return rows.map((row, index) => {
    const cells = row.split('\t');
    const [repository = '', fix = '', path = '', line = '', kind = '', token = '', cause = ''] = cells;
    if (cells.length !== COLUMNS.length || !/^[1-9]\d*$/.test(line)) {
      throw new Error(`${name}.tsv:${index + 2} is not a correction`);
    }
    return { repository, fix, path, line: Number(line), kind, token, cause: cause === '-' ? undefined : cause };
  });
}
