import type { Check, ContextFile, FileReport, Finding, Report } from '../model/report.js';
import type { Classification, Severity } from '../model/severity.js';
import { grouped, plural } from '../text/phrases.js';
import { cell, code, fence, prose, withoutCommands } from './escape.js';
import { checkTitle, MARKS, questionsUnder, splitStep } from './wording.js';

/** The address of a file at the commit that was checked. */
export type Linker = (path: string, line?: number) => string;

export const VERDICT_ICONS: Record<Classification, string> = { CLEAN: '✅', OPERATIONAL: '❌', CRITICAL: '🛑' };
const SEVERITY_ICONS: Record<Severity, string> = { critical: '🛑', error: '❌', warning: '⚠️', notice: 'ℹ️' };

/** `summary` is HTML, so it never holds text from the repository. */
export const folded = (summary: string, body: string): string =>
  `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** A longer list is folded. */
export const UNFOLDED = 10;

export const foldIfLong = (count: number, noun: string, body: string): string =>
  count > UNFOLDED ? folded(plural(count, noun), body) : body;

export const document = (blocks: readonly string[]): string =>
  withoutCommands(`${blocks.filter(Boolean).join('\n\n')}\n`);

export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

function place(path: string, line: number | undefined, link: Linker | undefined): string {
  const label = code(line === undefined ? path : `${path}:${line}`);
  return link ? `[${label}](${link(path, line)})` : label;
}

const mark = ({ name, status }: Check): string => {
  const text = `${MARKS[status]}\u00a0${checkTitle(name).replace(' ', '\u00a0')}`;
  return status === 'fail' ? `**${text}**` : text;
};

export const fileTable = (files: readonly FileReport[], link: Linker | undefined): string =>
  table(
    ['File', 'Result', 'Checks'],
    files.map(({ path, label, classification, checks }) => [
      `${place(path, undefined, link)}<br><sub>${label}</sub>`,
      `${VERDICT_ICONS[classification]}\u00a0${classification}`,
      checks
        .filter(({ status }) => status !== 'skip')
        .map(mark)
        .join('\u00a0 '),
    ]),
  );

export function checkDetails({ path, checks, answers, note }: FileReport): string {
  const lines = checks.flatMap(({ name, status, detail }) => [
    `- ${MARKS[status].replace('-', '–')} **${checkTitle(name)}:** ${prose(detail)}`,
    ...questionsUnder(name, answers).map(([question, answer]) => `  - ${question}: ${code(answer)}`),
  ]);
  return `${code(path)}${note ? `: ${prose(note)}` : ''}\n\n${lines.join('\n')}`;
}

export function findingItem(
  path: string,
  { severity, line, message, rule, recovery }: Finding,
  link: Linker | undefined,
): string {
  const hint = severity === 'warning' || severity === 'notice' ? `. ${prose(splitStep(recovery)[0])}` : '';
  return `- ${SEVERITY_ICONS[severity]} ${place(path, line, link)} ${prose(message)}${hint} <sub>${severity} · ${rule}</sub>`;
}

export function numberedSteps(steps: readonly string[]): string {
  const item = (step: string, index: number): string => {
    const [advice, command] = splitStep(step);
    const label = `${index + 1}. `;
    return (
      label + prose(advice) + (command ? `\n${fence(command, 'sh').replace(/^/gm, ' '.repeat(label.length))}` : '')
    );
  };
  return steps.map(item).join('\n');
}

const remainder = (hidden: number): string[] => (hidden > 0 ? [`…and ${grouped(hidden)} more.`] : []);

export function contextTable(files: readonly ContextFile[], limit: number): string {
  const rows = files.slice(0, limit).map(({ path, tool, reason }) => [code(path), tool, reason]);
  return [table(['File', 'Tool', 'Why it counts'], rows), ...remainder(files.length - limit)].join('\n\n');
}

export const skippedList = ({ skipped }: Report, limit: number): string =>
  [
    skipped
      .slice(0, limit)
      .map(({ path, reason }) => `- ${code(path)}: ${prose(reason)}`)
      .join('\n'),
    ...remainder(skipped.length - limit),
  ].join('\n\n');

export const noteList = (notes: readonly string[]): string[] => notes.map((note) => `<sub>Note: ${prose(note)}</sub>`);
