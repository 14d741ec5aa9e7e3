// Checks that are about the repository rather than one packet.
import { packetExample } from '../../../model/examples.js';
import { MISSING_FILE } from '../../../model/missing-file.js';
import { defineRule, type PlacedProblem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { isReceipt, RECEIPT_DIRECTORY } from '../names.js';
import { RECEIPT_PATH, receiptFor } from './examples.js';

const requiredPacket = defineRule<Run, PlacedProblem>({
  ...MISSING_FILE,
  group: 'schema',
  async *check({ config, repo, selection, intent, invocation }) {
    for (const glob of intent.subject === 'files' ? [] : config.handoff.require) {
      const matches = selection.matcher([glob]);
      if ((await repo.tree()).entries.some(({ path }) => matches(path))) continue;
      yield {
        path: glob,
        label: 'handoff packet',
        message: 'handoff.require asks for this packet, and no file matches',
        recovery: `Restore {file}, or write a packet there with "${invocation.program} new".`,
      };
    }
  },
});

const receiptNotStaged = defineRule<Run, PlacedProblem>({
  id: 'handoff/receipt-not-staged',
  group: 'token',
  severity: 'warning',
  reason: 'Until its receipt is committed, other clones take a consumed token for a new one.',
  recovery: 'Keep {file} with this commit.',
  bad: () => ({ shown: 'a commit after resume, without the receipt', files: {}, unstaged: receiptFor('handoff.json') }),
  good: () => ({ shown: 'the same commit with the receipt', files: receiptFor('handoff.json') }),
  async check({ repo, intent }) {
    const names = intent.subject === 'commit' ? (repo.clone?.listDirectory(RECEIPT_DIRECTORY) ?? []) : [];
    if (names.length === 0) return [];
    const accounted = new Set([...(await repo.tree()).entries.map(({ path }) => path), ...repo.deleted]);
    return names
      .map((name) => `${RECEIPT_DIRECTORY}/${name}`)
      .filter((path) => isReceipt(path) && !accounted.has(path))
      .map((path) => ({ path, label: 'receipt', message: 'this receipt is not being committed' }));
  },
});

const receiptDeleted = defineRule<Run, PlacedProblem>({
  id: 'handoff/receipt-deleted',
  group: 'token',
  severity: 'warning',
  reason: 'Deleting a receipt lets its token be consumed a second time in other clones.',
  recovery: 'Restore {file} unless its packet is gone for good.',
  bad: () => ({
    shown: 'git rm -r .handoff/consumed',
    files: {},
    before: receiptFor('handoff.json'),
    deleted: [RECEIPT_PATH],
  }),
  good: () => ({ shown: 'git rm handoff.json', files: {}, before: packetExample({}).files, deleted: ['handoff.json'] }),
  check: ({ repo }) =>
    repo.deleted.filter(isReceipt).map((path) => ({
      path,
      label: 'receipt',
      message: 'this change deletes a receipt, so its token can be used again',
    })),
});

export const REPOSITORY_RULES = [requiredPacket, receiptNotStaged, receiptDeleted];
