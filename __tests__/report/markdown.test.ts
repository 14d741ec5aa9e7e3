import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { ESCALATION, recoverySteps } from '../../src/engine/recovery.js';
import { validateTasker } from '../../src/library.js';
import type { FileReport, Report } from '../../src/model/report.js';
import { classify } from '../../src/model/severity.js';
import { renderComment } from '../../src/report/comment.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { painter, renderText } from '../../src/report/text.js';
import { dated, judge } from '../support/packets.js';
import { BAD_TASK } from '../support/tasks.js';

const OUR_LINK = 'https://github.test/';
const scenario = { command: 'tessl scenario generate a/b --prs=1', suggestions: [], nextSteps: [] };
const reportOf = (files: FileReport[], path = 'AGENTS.md'): Report => {
  const classification = classify(files.flatMap(({ findings }) => findings));
  return {
    version: 1,
    classification,
    files,
    skipped: [{ path, reason: 'a link' }],
    recovery: recoverySteps(files),
    escalation: ESCALATION[classification],
    context: { files: [{ path, tool: 'Tool', reason: 'rules' }], changes: [{ path, status: 'edited' }] },
    scenario,
    notes: [],
  };
};

const commentOn = (report: Report, maxBytes = 60_000) =>
  renderComment(report, { maxBytes, link: () => OUR_LINK, runUrl: OUR_LINK });

const PIECES = [
  '@someone',
  '#12',
  '<img src=x>',
  '![a](b)',
  'www.evil.test',
  '-->',
  '`',
  '``',
  '```',
  '"',
  '\\',
  '|',
  '\n',
  '\r',
  ' ',
  '(',
  ')',
  '*',
  '::error::',
  '##[x]',
  '\x1b[2J',
  '\u202e',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));

async function hostileReport(text: string) {
  const fields = dated({
    objective: text,
    updated_at: text,
    resume_token: text,
    risks: undefined,
    [`risk${text.charAt(0)}`]: 'a',
  });
  const file = await judge(fields, `${text}.json`);
  return reportOf([{ ...file, diff: `+${text}` }], text);
}

/** Everything that a reader would not see as code. */
function outsideCode(node: Nodes): string {
  if (node.type === 'code' || node.type === 'inlineCode') return ' ';
  if ('children' in node)
    return (node.type === 'link' && node.url !== OUR_LINK ? '<link>' : '') + node.children.map(outsideCode).join('');
  return 'value' in node ? node.value : `<${node.type}>`;
}

test("in Markdown, a repository's text is never outside code", async () => {
  await fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      const report = await hostileReport(text);
      for (const markdown of [renderMarkdown(report), commentOn(report)]) {
        expect(outsideCode(fromMarkdown(markdown))).not.toMatch(/@|#12|<im|<link>|evil|-->|`/);
        const cellCounts = markdown.match(/^\| .*/gm)?.map((row) => row.split(/(?<!\\)\|/).length);
        expect(new Set(cellCounts)).toEqual(new Set([5]));
      }
    }),
    { numRuns: 100 },
  );
});

test('no report has a control character or a workflow command', async () => {
  await fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      const report = await hostileReport(text);
      for (const output of [renderText(report, painter(false)), renderMarkdown(report), commentOn(report)]) {
        expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e|^\s*::|##\[/mu);
      }
    }),
    { numRuns: 100 },
  );
});

test('text and Markdown have the same parts in the same order', async () => {
  const report = reportOf([await validateTasker(BAD_TASK)]);
  const order =
    /Check summary[^]*variable-prefix[^]*Skipped[^]*Recovery steps[^]*Escalation[^]*Context files[^]*tessl scenario/;
  expect(renderText(report, painter(false))).toMatch(order);
  expect(renderMarkdown(report)).toMatch(order);
  expect(renderMarkdown(report).split('\n')[0]).toContain('OPERATIONAL (1 checked, 1 skipped)');
  expect(renderMarkdown(report).split('\n')[2]).toBe('1 file fails a check and must be fixed.');
});

test('a comment that is too long keeps its worst findings, its verdict and its command', async () => {
  const many = await Promise.all(
    [...Array(400).keys()].map((index) => validateTasker(BAD_TASK, { path: `задачи/${index}.tsk.xml` })),
  );
  const report = reportOf([...many, await validateTasker('<', { path: 'last.tsk.xml' })]);
  for (const maxBytes of [3000, 60_000]) {
    const markdown = commentOn(report, maxBytes);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    expect(Buffer.byteLength(markdown)).toBeGreaterThan(maxBytes - 1000);
    expect(markdown).toMatch(/^.*CRITICAL[^]*last\.tsk\.xml:1[^]*Only \d+ of 401[^]*tessl scenario generate/);
  }
});

test('with nothing to check a comment is one line and the command, with its caution', () => {
  const empty = { ...reportOf([]), skipped: [], context: { files: [] }, scenario: { ...scenario, caution: 'Small.' } };
  expect(commentOn(empty)).toMatch(/^.*CLEAN \(nothing to check\).*\n\n```sh\ntessl .*\n```\n\n.*Small\..*\n$/);
});

test('with many files the CLEAN ones are counted', async () => {
  const report = reportOf(Array<FileReport>(11).fill(await judge(dated())));
  for (const output of [renderText(report, painter(false)), renderMarkdown(report), commentOn(report)]) {
    expect([/11 files (?:are CLEAN|have no)/.test(output), output.includes('handoff packet')]).toEqual([true, false]);
  }
});
