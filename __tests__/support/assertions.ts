import { test } from '@jest/globals';
import type { FileReport } from '../../src/model/report.js';

type Checked = FileReport | { readonly files: readonly FileReport[] };

export const findingsOf = (checked: Checked) =>
  ('files' in checked ? checked.files : [checked]).flatMap(({ findings }) => findings);

export const rulesOf = (checked: Checked) => findingsOf(checked).map(({ rule }) => rule);

export const pathsOf = (items: readonly { path: string }[]) => items.map(({ path }) => path);

/** For what Windows does not have: any character in a name, symbolic links for every user, signals and /dev/full. */
export const testOnUnix = process.platform === 'win32' ? test.skip : test;
