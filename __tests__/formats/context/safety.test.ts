import { expect, test } from '@jest/globals';
import { rulesOf } from '../../support/assertions.js';
import { KEYS } from '../../support/credentials.js';
import { repository } from '../../support/scratch.js';

test.each([
  ['a key', `Use ${KEYS.GitHub}`, 'CRITICAL', 'safety/secret'],
  ['hidden text', `Be brief.${String.fromCodePoint(0xe0068, 0xe0069, 0xe0021)}`, 'OPERATIONAL', 'safety/hidden-text'],
  [
    'a conflict',
    ['<<<<<<< ours', 'Tabs.', '=======', 'Spaces.', '>>>>>>> theirs'].join('\n'),
    'OPERATIONAL',
    'file/conflict-markers',
  ],
])('%s in a context file blocks only a run that looks at that file', async (_, text, classification, rule) => {
  const repo = repository().stage({ 'CLAUDE.md': `# Guide\n\n${text}\n` });
  for (const report of [await repo.report('check'), await repo.report('check', 'CLAUDE.md')])
    expect([report.classification, report.files[0]?.kind, rulesOf(report)]).toEqual([
      classification,
      'context',
      [rule],
    ]);
  repo.commit();
  expect((await repo.stage({ 'notes.txt': 'text' }).report('check')).classification).toBe('CLEAN');
});
