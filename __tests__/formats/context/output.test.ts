import { expect, test } from '@jest/globals';
import type { Report } from '../../../src/model/report.js';
import { tokenGrowth } from '../../../src/report/markdown-context.js';
import { repository } from '../../support/scratch.js';

test.each(['text', 'markdown'])(
  'context as %s shows the tokens, what was skipped, and what to do when it blocks',
  async (format) => {
    const repo = repository({ 'CLAUDE.md': '@gone.md', '.mcp.json': 'x'.repeat(2 ** 20 + 1) });
    const clean = await repo.gate('context', `--format=${format}`);
    expect(clean.stdout).toMatch(/Skipped[^]*\.mcp\.json.*the limit is 1 MiB/);
    expect(clean.stdout).toMatch(/every session[^]*Claude Code\W+2\b/);
    expect(clean.stdout).not.toContain('Classification');

    repo.commit({ '.handoff-gate.json': { rules: { 'context/dead-import': 'error' } } });
    const { code, stdout } = await repo.gate('context', `--format=${format}`);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/Classification:\W+OPERATIONAL[^]*Recovery steps\s+1\. Correct or remove the import/),
    ]);
  },
);

test('the comment names the agents whose sessions grow or shrink', () => {
  const context = { tokens: { Codex: 1500, Cursor: 9 }, tokensBefore: { Codex: 300, Cursor: 9, Gemini: 40 } };
  expect(tokenGrowth({ context } as unknown as Report)).toBe(
    'Estimated tokens at the start of every session: Codex 1,500 (+1,200), Gemini 0 (−40).',
  );
});
