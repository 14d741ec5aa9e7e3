// How each report words its verdict and arranges findings.
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import type { Report } from '../../src/model/report.js';
import { isFailure } from '../../src/model/severity.js';
import { renderComment } from '../../src/report/comment.js';
import { renderGitlab } from '../../src/report/gitlab.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderHook } from '../../src/report/text-hook.js';
import { painter, renderAudit, renderText } from '../../src/report/text.js';
import { findingsOf } from '../support/assertions.js';
import { KEYS, TELLTALE } from '../support/credentials.js';
import { check } from '../support/in-process.js';
import { packet, stalePacket } from '../support/packets.js';
import { type Files, repository } from '../support/scratch.js';

const plain = painter(false);
const RENDERERS = {
  hook: (report: Report) => renderHook(report, plain),
  text: (report: Report) => renderText(report, plain),
  markdown: renderMarkdown,
  comment: (report: Report) => renderComment(report, { maxBytes: 60_000, link: () => '.', runUrl: '.' }),
};

const SEARCH = 'export const search = (orders) => orders.filter(Boolean);\n';
const RENAME = { 'src/search.ts': null, 'src/query.ts': SEARCH };
const changed = (before: Files, change: Files) => check(repository(before).stage(change));

const renamed = await changed({ 'src/search.ts': SEARCH, 'CLAUDE.md': 'See `src/search.ts`.\r\n' }, RENAME);
const scriptRemoved = await changed(
  {
    'package.json': { scripts: { seed: 'node seed.js' } },
    'AGENTS.md': 'Run `npm run seed`.\n\nAgain, run `npm run seed`.\n',
    'GEMINI.md': '# Data\n\nFirst run `npm run seed`.\n',
  },
  { 'package.json': { scripts: {} } },
);
const toReread = await changed(
  { 'src/config.ts': 'export const retry_limit = 30;\n', 'AGENTS.md': 'The `retry_limit` defaults to 30.\n' },
  { 'src/config.ts': 'export const retry_limit = 45;\n' },
);

describe.each(Object.entries(RENDERERS))('%s', (name, render) => {
  test('the verdict counts untrue lines, and gives no tick', () => {
    expect(render(renamed)).toContain('CLEAN, with 1 untrue line (1 checked)');
    expect(render(renamed)).not.toMatch(/✅|nothing has to be fixed|None required/i);
  });

  test('the command that fixes is given once, and but for a hook, with a diff', () => {
    expect(render(renamed).match(/--fix /g)).toHaveLength(1);
    expect(/^ *-See `src\/search\.ts`\.\n *\+See `src\/query\.ts`\.$/m.test(render(renamed))).toBe(name !== 'hook');
  });

  test('the findings of one cause are one entry with one step, in whatever file', () => {
    const output = render(scriptRemoved);
    expect(output).toContain('with 3 untrue lines');
    expect(output.match(/reference\/removed-script/g)).toHaveLength(1);
    expect(output).toMatch(/also on line 3[^]*also on line 3 of `?GEMINI\.md[^]*each of these files/);
  });

  test('a line to re-read is quoted, and is not called a fault', () => {
    expect(render(toReread)).toMatch(/CLEAN, with 1 line to re-read/);
    expect(render(toReread)).toContain('The `retry_limit` defaults to 30.');
    expect(render(toReread)).not.toMatch(/⚠|✅|warning/);
  });
});

test('a failing verdict counts the milder findings too', async () => {
  const before = { 'src/search.ts': SEARCH, 'CLAUDE.md': 'See `src/search.ts`.\n' };
  const report = await changed(before, { ...RENAME, 'handoff.json': stalePacket() });
  expect(RENDERERS.hook(report)).toContain('OPERATIONAL (2 checked), and also 1 untrue line');
});

test('failOn warning stops an untrue line and says so, but no line to re-read or edit to the config', async () => {
  const configEdit = await changed({}, { '.handoff-gate.json': { failOn: 'warning' } });
  expect([renamed, toReread, configEdit].map((report) => isFailure(report, 'warning'))).toEqual([true, false, false]);
  expect(RENDERERS.hook({ ...renamed, failOn: 'warning' })).toContain('this stops the commit');
  expect(RENDERERS.comment({ ...renamed, failOn: 'warning' })).toContain('must be fixed');
});

test('a finding has its end and its edits, as the schema says', () => {
  const place = { line: 1, column: 6, endLine: 1, endColumn: 19 };
  expect(findingsOf(renamed)).toMatchObject([{ ...place, edits: [{ ...place, text: 'src/query.ts' }] }]);
  const validate = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync('schemas/report.schema.json', 'utf8')) as object,
  );
  for (const report of [renamed, scriptRemoved, toReread])
    expect([validate(report), validate.errors]).toEqual([true, null]);
});

test('the diff masks a key on the line that it fixes', async () => {
  const report = await changed(
    { 'src/search.ts': SEARCH, 'CLAUDE.md': `See \`src/search.ts\` ${KEYS.GitHub}\n` },
    RENAME,
  );
  expect(report.files[0]?.fixes).toHaveLength(1);
  expect(JSON.stringify(report)).not.toMatch(TELLTALE);
});

test("GitLab's fingerprints differ for equal lines, and survive a line that is added above", async () => {
  const issuesOf = async (lead: string) => {
    const report = await changed({}, { 'CLAUDE.md': `${lead}@gone.md\n\n@gone.md\n` });
    return JSON.parse(renderGitlab(report)) as { fingerprint: string }[];
  };
  const [issues, moved] = [await issuesOf(''), await issuesOf('# Rules\n\n')];
  expect(issues).toMatchObject(
    [1, 3].map((begin) => ({
      check_name: 'context/dead-import',
      severity: 'minor',
      location: { path: 'CLAUDE.md', lines: { begin } },
    })),
  );
  const prints = issues.map(({ fingerprint }) => fingerprint);
  expect([new Set(prints).size, moved.map(({ fingerprint }) => fingerprint)]).toEqual([2, prints]);
});

describe('a full audit ends with what was checked, and the next step', () => {
  test.each([
    [renamed, /1 context file\.\n\nNext step\n {2}1\. Apply the automatic fixes:\n +gate check --all --fix\n$/],
    [scriptRemoved, /2 context files\.\n\nNext step\n {2}1\. Correct the untrue lines by hand.*\n$/],
  ])('with findings (%#)', (report, ending) => {
    expect(renderAudit(report, plain, { program: 'gate', isSetUp: true })).toMatch(ending);
  });

  test('it suggests init until a hook or a workflow calls the gate', async () => {
    const made = () => repository({ 'AGENTS.md': '# Rules\n', 'handoff.json': packet() });
    const [bare, hooked, inCi] = await Promise.all(
      [
        made(),
        made().script('.git/hooks/pre-commit', 'handoff-gate check --staged\n'),
        made().write({ '.github/workflows/gate.yml': 'uses: acme/handoff-gate@v1\n' }),
      ].map(async (repo) => (await repo.gate('check', '--all')).stdout),
    );
    expect(bare).toMatch(/Checked: 1 context file and 1 handoff\.\n\nNext step\n.*\n.* init\n$/);
    for (const output of [hooked, inCi]) expect(output).toMatch(/Next step: none\..*\n$/);
  });
});
