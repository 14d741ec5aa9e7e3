import { expect, test } from '@jest/globals';
import type { Report } from '../../src/model/report.js';
import { check, checkUnfiltered } from '../support/in-process.js';
import { type Files, repository } from '../support/scratch.js';

export const PROJECT_FILES: Files = {
  'src/billing/invoice.ts': 'export const invoice = () => 1;\n',
  'src/billing/refund.ts': 'export const refund = () => 2;\n',
  'src/main.ts': 'export {};\n',
  'tools/migrate.sh': '#!/bin/sh\necho migrate\n',
  'docs/release.md': '# Releasing\n',
  'docs/style.md': '# Style\n',
  'package.json': { scripts: { test: 'jest', 'db:reset': 'node reset.js' } },
  Makefile: 'all:\n\ttrue\n\nship: all\n\ttrue\n',
  justfile: 'fmt:\n  true\n\nserve port="80":\n  true\n',
};

/** `text` starts on line 3. */
export const guide = (text: string) => `# Guide\n\n${text}\n`;

export const fence = (language: string, ...lines: string[]) => ['```' + language, ...lines, '```'].join('\n');

export const referencesIn = ({ files }: Report) =>
  files.flatMap(({ path, findings }) =>
    findings
      .filter(({ rule }) => rule.startsWith('reference/'))
      .map(({ line, message }) => `${path}:${line} ${message}`),
  );

export const moved = (from: string, to: string): Files => ({ [from]: null, [to]: PROJECT_FILES[from] ?? '' });

/** What the staged change is told. No filter for speed may change that, so it is asked with them and without. */
export async function toldOf(repo: Parameters<typeof check>[0]) {
  const [report, unfiltered] = await Promise.all([check(repo), checkUnfiltered(repo)]);
  expect(referencesIn(unfiltered)).toEqual(referencesIn(report));
  return referencesIn(report);
}

/** A name, the text from line 3 of AGENTS.md, the files before and after, and each finding's line and message. */
export type Case = [name: string, text: string, before: Files, change: Files, ...expected: string[]];

export function testChanges(title: string, cases: Case[]) {
  test.each(cases.map(([name, text, before, change, ...expected]) => ({ name, text, before, change, expected })))(
    `${title}: $name`,
    async ({ text, before, change, expected }) => {
      const repo = repository({ ...before, 'AGENTS.md': guide(text) }).stage(change);
      expect(await toldOf(repo)).toEqual(expected.map((each) => `AGENTS.md:${each}`));
    },
  );
}

/** A change that writes the text, and each finding's line and message. */
export function testWritten(title: string, files: Files, cases: [name: string, text: string, ...expected: string[]][]) {
  let repo: ReturnType<typeof repository> | undefined;
  test.each(cases.map(([name, text, ...expected]) => ({ name, text, expected })))(
    `${title}: $name`,
    async ({ text, expected }) => {
      repo ??= repository(files);
      expect(referencesIn(await check(repo.stage({ 'AGENTS.md': guide(text) })))).toEqual(
        expected.map((each) => `AGENTS.md:${each}`),
      );
    },
  );
}
