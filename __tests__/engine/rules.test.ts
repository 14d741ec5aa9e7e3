import { describe, expect, test } from '@jest/globals';
import { allRules } from '../../src/engine/formats.js';
import { EXAMPLE_NOW } from '../../src/model/examples.js';
import type { Example } from '../../src/model/rule.js';
import { findingsOf } from '../support/assertions.js';
import { repository } from '../support/scratch.js';

function check({ files, before, deleted = [], symlinks = {}, unstaged = {} }: Example) {
  const repo = repository(before);
  for (const [name, target] of Object.entries(symlinks)) repo.link(name, target);
  repo.stage({ ...files, ...Object.fromEntries(deleted.map((path) => [path, null])) });
  return repo.write(unstaged).report('check', '--now', EXAMPLE_NOW);
}

const rules = await allRules();

test('rule ids are unique', () => {
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
});

describe.each(rules)('$id', ({ id, severity, bad, good }) => {
  const run = bad().symlinks && process.platform === 'win32' ? test.skip : test;
  run('is the one finding of its bad example, and its good example has none', async () => {
    const [badReport, goodReport] = await Promise.all([check(bad()), check(good())]);
    const others = findingsOf(badReport).filter(({ rule }) => rule !== id && rule !== 'config/changed');
    expect(findingsOf(badReport)).toContainEqual(expect.objectContaining({ rule: id, severity }));
    expect(others).toEqual([]);
    expect(findingsOf(goodReport)).toEqual([]);
  });
});
