// Checks that are about the repository rather than one packet.
import type { Run } from '../../../model/format.js';
import { FILE_RULES } from '../../../engine/file-rules.js';
import type { FileOutcome, Problem } from '../../../model/legacy.js';
import { isReceipt, RECEIPT_DIRECTORY, RECEIPT_WILDCARDS } from '../names.js';
import { HANDOFF_RULES } from './declarations.js';

function outcome(path: string, label: string, check: string, problem: Problem): FileOutcome {
  return { path, kind: 'handoff', label, checks: [{ name: check, detail: '', problems: [problem] }] };
}

async function missingPackets({ config, snapshot, selection }: Run): Promise<FileOutcome[]> {
  if (snapshot.scope === 'paths' || config.handoff.require.length === 0) return [];
  const entries = await snapshot.list();
  return config.handoff.require.flatMap((glob) => {
    const matches = selection.matcher([glob]);
    if (entries.some(({ path }) => matches(path))) return [];
    return outcome(glob, 'handoff packet', 'schema', {
      rule: FILE_RULES.missing,
      message: 'handoff.require asks for this packet, and no file matches',
      recovery: 'Restore {file}, or write a packet there with handoff-gate new.',
    });
  });
}

async function uncommittedReceipts({ snapshot, clone }: Run): Promise<string[]> {
  if (snapshot.scope !== 'staged') return [];
  const onDisk = (clone?.listDirectory(RECEIPT_DIRECTORY) ?? []).map((name) => `${RECEIPT_DIRECTORY}/${name}`);
  if (onDisk.length === 0) return [];
  const accounted = new Set([...(await snapshot.list(RECEIPT_WILDCARDS)).map(({ path }) => path), ...snapshot.deleted]);
  return onDisk.filter((path) => isReceipt(path) && !accounted.has(path));
}

export async function checkRepository(run: Run): Promise<FileOutcome[]> {
  const receipt = (problem: Problem) => (path: string) => outcome(path, 'receipt', 'token', problem);
  const deleted = {
    rule: HANDOFF_RULES.receiptDeleted,
    message: 'this change deletes a receipt, so its token can be used again',
  };
  const unstaged = { rule: HANDOFF_RULES.receiptNotStaged, message: 'this receipt is not being committed' };
  return [
    ...(await missingPackets(run)),
    ...run.snapshot.deleted.filter(isReceipt).map(receipt(deleted)),
    ...(await uncommittedReceipts(run)).map(receipt(unstaged)),
  ];
}
