import type { Report } from '../../src/model/report.js';
import type { Files } from '../support/scratch.js';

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
