// Checks that are about the repository rather than one packet.
import { MISSING_FILE } from '../../../model/missing-file.js';
import type { PlacedProblem, Rule } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { isReceipt, RECEIPT_DIRECTORY, RECEIPT_WILDCARDS } from '../names.js';
import { HANDOFF_RULES } from './declarations.js';

async function missingPackets({ config, snapshot, selection, intent }: Run): Promise<PlacedProblem[]> {
  if (intent.subject === 'files' || config.handoff.require.length === 0) return [];
  const entries = await snapshot.list();
  return config.handoff.require.flatMap((glob) => {
    const matches = selection.matcher([glob]);
    if (entries.some(({ path }) => matches(path))) return [];
    return {
      path: glob,
      label: 'handoff packet',
      message: 'handoff.require asks for this packet, and no file matches',
      recovery: 'Restore {file}, or write a packet there with handoff-gate new.',
    };
  });
}

async function uncommittedReceipts({ snapshot, clone, intent }: Run): Promise<string[]> {
  if (intent.subject !== 'commit') return [];
  const onDisk = (clone?.listDirectory(RECEIPT_DIRECTORY) ?? []).map((name) => `${RECEIPT_DIRECTORY}/${name}`);
  if (onDisk.length === 0) return [];
  const accounted = new Set([...(await snapshot.list(RECEIPT_WILDCARDS)).map(({ path }) => path), ...snapshot.deleted]);
  return onDisk.filter((path) => isReceipt(path) && !accounted.has(path));
}

const receipt =
  (message: string) =>
  (path: string): PlacedProblem => ({ path, label: 'receipt', message });

export const REPOSITORY_RULES: readonly Rule<Run, PlacedProblem>[] = [
  { ...MISSING_FILE, group: 'schema', check: missingPackets },
  {
    ...HANDOFF_RULES.receiptDeleted,
    group: 'token',
    check: ({ snapshot }) =>
      snapshot.deleted.filter(isReceipt).map(receipt('this change deletes a receipt, so its token can be used again')),
  },
  {
    ...HANDOFF_RULES.receiptNotStaged,
    group: 'token',
    check: async (run) => (await uncommittedReceipts(run)).map(receipt('this receipt is not being committed')),
  },
];
