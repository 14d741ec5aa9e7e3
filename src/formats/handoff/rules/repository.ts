// Checks that are about the repository rather than one packet.
import { packetExample } from '../../../model/examples.js';
import { MISSING_FILE } from '../../../model/missing-file.js';
import { defineRule, type PlacedProblem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { quote } from '../../../text/phrases.js';
import { isReceipt, RECEIPT_DIRECTORY } from '../paths.js';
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

const conflictedReceipt = [`${'<'.repeat(7)} HEAD`, '"ann"', '='.repeat(7), '"bob"', `${'>'.repeat(7)} other`].join(
  '\n',
);

const resumedTwice = defineRule<Run, PlacedProblem>({
  id: 'handoff/resumed-twice',
  group: 'token',
  severity: 'error',
  reason: 'Two receipts for one token conflict in a merge. It means that two people took up the same work.',
  recovery: 'Agree on who goes on with the work, and keep only their receipt in {file}.',
  bad: () => ({ shown: 'a receipt with conflict markers', files: { [RECEIPT_PATH]: conflictedReceipt } }),
  good: () => ({ shown: 'one of the two receipts', files: receiptFor('handoff.json') }),
  async *check({ repo }) {
    const receipts = repo.targets.filter(({ path }) => isReceipt(path));
    for (const file of await Promise.all(receipts.map(({ path }) => repo.read(path)))) {
      if (!file || !/^<{7}(?: |$)/m.test(file.text)) continue;
      const names = [...file.text.matchAll(/"consumed_by": "([^"\n]*)"/g)].map(([, name = '']) => quote(name));
      const who = names.length === 2 ? ` (${names.join(' and ')})` : '';
      yield {
        path: file.path,
        label: 'receipt',
        message: `two people resumed the same packet${who}, and their receipts conflict`,
      };
    }
  },
});

export const REPOSITORY_RULES = [requiredPacket, resumedTwice, receiptNotStaged, receiptDeleted];
