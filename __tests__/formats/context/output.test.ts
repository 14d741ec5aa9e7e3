import { expect, test } from '@jest/globals';
import { repository } from '../../support/scratch.js';

test.each(['text', 'markdown'])(
  'context as %s shows what was skipped, and what to do when it blocks',
  async (format) => {
    const repo = repository({ 'CLAUDE.md': '@gone.md', 'GEMINI.md': 'x'.repeat(2 ** 20 + 1) });
    const clean = await repo.gate('context', `--format=${format}`);
    expect(clean.stdout).toMatch(/Skipped[^]*GEMINI\.md.*the limit is 1 MiB/);
    expect(clean.stdout).not.toContain('Classification');

    repo.commit({ '.handoff-gate.json': { rules: { 'context/dead-import': 'error' } } });
    const { code, stdout } = await repo.gate('context', `--format=${format}`);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/Classification:\W+OPERATIONAL[^]*Recovery steps\s+1\. Correct or remove the import/),
    ]);
  },
);
