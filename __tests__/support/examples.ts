import { expect, test } from '@jest/globals';
import { allRules } from '../../src/engine/formats.js';
import { EXAMPLE_NOW } from '../../src/model/examples.js';
import type { Example } from '../../src/model/rule.js';
import { findingsOf } from './assertions.js';
import { check } from './in-process.js';
import { repository } from './scratch.js';

function checkExample({ files, before, deleted = [], symlinks = {}, unstaged = {} }: Example) {
  const repo = repository(before);
  for (const [name, target] of Object.entries(symlinks)) repo.link(name, target);
  repo.stage({ ...files, ...Object.fromEntries(deleted.map((path) => [path, null])) });
  return check(repo.write(unstaged), '--now', EXAMPLE_NOW);
}

/** Stages both examples of each rule whose id matches. The snapshot holds the bad one's place, message and marked text. */
export async function testExamples(ids: RegExp) {
  for (const { id, severity, bad, good } of (await allRules()).filter((rule) => ids.test(rule.id))) {
    (bad().symlinks && process.platform === 'win32' ? test.skip : test)(id, async () => {
      const [badReport, goodReport] = await Promise.all([checkExample(bad()), checkExample(good())]);
      const found = badReport.files.flatMap(({ path, findings }) =>
        findings
          .filter(({ rule }) => rule === id || rule !== 'config/changed')
          .map((finding) => ({ ...finding, path })),
      );
      expect([...new Set(found.map((finding) => `${finding.severity} ${finding.rule}`))]).toEqual([
        `${severity} ${id}`,
      ]);
      const lines = found.map(({ path, line, column, message, excerpt }) => {
        const marked = excerpt ? ` [${excerpt.text.slice(excerpt.start, excerpt.start + excerpt.length)}]` : '';
        return `${path}:${line}:${column} ${message}${marked}`;
      });
      expect(lines.join('\n')).toMatchSnapshot();
      expect(findingsOf(goodReport)).toEqual([]);
    });
  }
}
