// What a reviewer should read even when nothing fails.
import type { ContextChange, Report } from '../model/report.js';
import { brief, grouped } from '../text/phrases.js';
import { code } from './escape.js';
import { foldIfLong } from './markdown-parts.js';

const ANSWER_LENGTH = 200;

function section(title: string, items: readonly string[], limit: number): string[] {
  if (items.length === 0) return [];
  const rest = items.length > limit ? [`- …and ${grouped(items.length - limit)} more`] : [];
  return [`### ${title}`, foldIfLong(items.length, 'file', [...items.slice(0, limit), ...rest].join('\n'))];
}

const answer = (label: string, text: string | null): string =>
  text === null ? '' : `\n  - ${label}: ${code(brief(text, ANSWER_LENGTH))}`;

export function handoffBlocks({ files }: Report, limit: number): string[] {
  const items = files.flatMap(({ path, answers }) => {
    const lines = answers && answer('Objective', answers.objective) + answer('Next action', answers.nextAction);
    return lines ? `- ${code(path)}${lines}` : [];
  });
  return section('Handoffs', items, limit);
}

const changeItem = ({ path, status, lines }: ContextChange): string =>
  `- ${code(path)} ${status}${lines ? ` (+${grouped(lines.added)} −${grouped(lines.removed)} lines)` : ''}`;

export const contextChangeBlocks = ({ context: { changes = [] } }: Report, limit: number): string[] =>
  section('Changed context files', changes.map(changeItem), limit);
