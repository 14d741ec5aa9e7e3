// A merge was checked, but GitHub shows annotations and links on the pull request's head.
import { diffArrays } from 'diff/lib/diff/array.js';
import { MAX_EXPORT_BYTES } from '../model/limits.js';
import type { FileReport, Report } from '../model/report.js';
import { type Content, isBlob, type Snapshot } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { linesOf } from '../text/lines.js';

/** The diff's time grows with the square of this. */
const MAX_EDITS = 2000;

const linesIn = (content: Content): string[] =>
  isBlob(content) ? [...linesOf(decode(content.bytes))].map(({ text }) => text) : [];

/** For each line of the merge, its number in the head. One that only the base has takes the line above it. */
function headNumbers(head: string[], merged: string[]): number[] {
  const numbers: number[] = [];
  let line = 0;
  for (const { added, removed, count } of diffArrays(head, merged, { maxEditLength: MAX_EDITS }) ?? []) {
    for (let step = 0; step < count; step += 1) {
      if (!added) line += 1;
      if (!removed) numbers.push(Math.max(line, 1));
    }
  }
  return numbers;
}

export interface AtHead {
  readonly report: Report;
  /** Files that reached the base branch later, so that the head has nothing to link to. */
  readonly onlyInBase?: ReadonlySet<string>;
}

export async function atHeadLines(report: Report, sinceHead: () => Promise<Snapshot>): Promise<AtHead> {
  if (report.files.every(({ findings }) => findings.length === 0)) return { report };
  const snapshot = await sinceHead();
  const pathsThat = (areEdited: boolean): Set<string> =>
    new Set(snapshot.targets.flatMap(({ path, status }) => ((status === 'modified') === areEdited ? path : [])));
  const differing = pathsThat(true);
  const relocate = async (file: FileReport): Promise<FileReport> => {
    if (file.findings.length === 0 || !differing.has(file.path)) return file;
    const request = [{ path: file.path, maxBytes: MAX_EXPORT_BYTES }];
    const [[head], [merged]] = await Promise.all([snapshot.readBefore(request), snapshot.read(request)]);
    const headLines = linesIn(head);
    const numbers = headNumbers(headLines, linesIn(merged));
    const inHead = (line: number): number => numbers[line - 1] ?? Math.max(Math.min(line, headLines.length), 1);
    return {
      ...file,
      findings: file.findings.map((each) => ({
        ...each,
        line: inHead(each.line),
        endLine: inHead(each.endLine ?? each.line),
      })),
      fixes: file.fixes?.map((each) => ({ ...each, line: inHead(each.line) })),
    };
  };
  return { report: { ...report, files: await Promise.all(report.files.map(relocate)) }, onlyInBase: pathsThat(false) };
}
