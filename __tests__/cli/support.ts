import type { Scratch } from '../support/scratch.js';

/** What init prints. */
export async function init(place: Scratch, ...words: string[]) {
  const { code, stdout, stderr } = await place.gate('init', ...words);
  if (code !== 0) throw new Error(stderr);
  return stdout;
}
