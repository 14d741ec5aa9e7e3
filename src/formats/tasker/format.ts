import type { Checker, Run } from '../../model/format.js';
import { decode } from '../../parse/decode.js';
import { MAX_EXPORT_BYTES, MIB } from '../../model/limits.js';
import { openText, standInReason, SYMLINK_REASON } from '../../parse/open.js';
import type { FileOutcome, Outcome } from '../../model/legacy.js';
import {
  type Content,
  isBlob,
  PEEK_BYTES,
  readEach,
  readOne,
  type ReadRequest,
  type Target,
} from '../../model/snapshot.js';
import { EXPORT_SUFFIX, rootName } from './names.js';

interface Candidate extends Target, ReadRequest {
  /** An export by its name or by the config, whatever it holds. */
  readonly certain: boolean;
  readonly passedOver: string | undefined;
}

/** A report has room for no more. */
const MAX_DIFFS = 20;

function candidates({ config, selection }: Run, targets: readonly Target[]): Candidate[] {
  const isIncluded = selection.matcher(config.tasker.include);
  return targets.flatMap((target) => {
    const { path, status, kind } = target;
    const [named, included, isXml] = [status === 'named', isIncluded(path), /\.xml$/i.test(path)];
    const certain = included || EXPORT_SUFFIX.test(path) || (named && isXml);
    if (kind === 'submodule' || !(certain || isXml || (named && !/\.(?:json|ya?ml|md)$/i.test(path)))) return [];
    const passedOver = named || included ? undefined : selection.passedOver(target);
    if (passedOver && status === 'found') return [];
    // Of a large file that may be anything, only the start is read.
    return {
      ...target,
      certain,
      passedOver,
      maxBytes: certain && !passedOver ? MAX_EXPORT_BYTES : MIB,
      peek: !certain,
    };
  });
}

function isExport({ certain, status }: Candidate, content: Content): boolean {
  if (certain || !isBlob(content)) return certain;
  const { text } = decode(content.bytes.subarray(0, PEEK_BYTES));
  return status === 'named' ? /^\s*<[?\w]/.test(text) : rootName(text) === 'TaskerData';
}

async function inspect(run: Run, file: Candidate, first: Content, withDiff: boolean): Promise<FileOutcome> {
  const { snapshot, config } = run;
  const { path, status } = file;
  const isPartial = isBlob(first) && first.size > file.maxBytes && file.maxBytes < MAX_EXPORT_BYTES;
  const opened = openText(isPartial ? await readOne(snapshot, path, MAX_EXPORT_BYTES) : first, MAX_EXPORT_BYTES);
  const outcome = (await import('./validate.js')).validateExport(path, opened, config.tasker.allowCodes);
  if (!withDiff || (status !== 'added' && status !== 'modified')) return outcome;
  const [before] = status === 'modified' ? await snapshot.readBefore([{ path, maxBytes: MAX_EXPORT_BYTES }]) : [];
  const { diffListings } = await import('./listing-diff.js');
  return { ...outcome, diff: diffListings(before && openText(before, MAX_EXPORT_BYTES), opened) };
}

export const taskerChecker: Checker = {
  async check(run, targets) {
    const outcomes: Outcome[] = [];
    for await (const [file, content] of readEach(run.snapshot, candidates(run, targets))) {
      run.onFile?.();
      if (!isExport(file, content)) continue;
      const reason = file.passedOver ?? (file.kind === 'symlink' ? SYMLINK_REASON : standInReason(content));
      const withDiff = run.wantsDiffs === true && outcomes.length < MAX_DIFFS;
      outcomes.push(reason ? { path: file.path, reason } : await inspect(run, file, content, withDiff));
    }
    return outcomes;
  },
  rules: async () => Object.values((await import('./rules/index.js')).TASKER_RULES),
};
