import type { Checker, Run } from '../../model/format.js';
import { decode } from '../../parse/decode.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import type { Outcome } from '../../model/legacy.js';
import type { Skipped } from '../../model/report.js';
import { type Content, isBlob, readEach, type ReadRequest, type Target } from '../../model/snapshot.js';
import { formByName } from './read/document.js';
import { countFieldKeys } from './read/fields.js';
import type { Found } from './inspect.js';
import { hasPacketSuffix, isReceipt, mentionsHandoff, onlyShowsFields, RECEIPT_DIRECTORY } from './names.js';

export interface Candidate extends Target, ReadRequest {
  /** A packet by its name or by the config, whatever it holds. */
  readonly certain: boolean;
  readonly passedOver: string | undefined;
}

function candidates({ config, selection }: Run, targets: readonly Target[]): Candidate[] {
  const isIncluded = selection.matcher([...config.handoff.include, ...config.handoff.require]);
  return targets.flatMap((target) => {
    const { path, status, kind } = target;
    const chosen = status === 'named' || (isIncluded(path) && !isReceipt(path));
    const certain = chosen || hasPacketSuffix(path);
    const form = formByName(path);
    const possible =
      form && (form !== 'markdown' || mentionsHandoff(path)) && !onlyShowsFields(path) && !isReceipt(path);
    if (kind === 'submodule' || !(certain || possible)) return [];
    const passedOver = chosen ? undefined : selection.passedOver(target);
    return passedOver && status === 'found' ? [] : { ...target, certain, passedOver, maxBytes: MAX_PACKET_BYTES };
  });
}

/** Most JSON and YAML files end here, before any parser is loaded. */
function deservesParsing({ certain, path, maxBytes }: Candidate, content: Content): boolean {
  if (certain || mentionsHandoff(path)) return true;
  return isBlob(content) && content.size <= maxBytes && countFieldKeys(decode(content.bytes).text) >= 5;
}

async function checkPackets(run: Run, targets: readonly Target[]): Promise<Outcome[]> {
  const files: (Found | Skipped)[] = [];
  for await (const file of readEach(run.snapshot, candidates(run, targets))) {
    run.onFile?.();
    const found = deservesParsing(...file) && (await (await import('./inspect.js')).recognise(run, ...file));
    if (found) files.push(found);
  }
  return files.length > 0 ? (await import('./inspect.js')).inspectPackets(run, files) : [];
}

const hasRepositoryDuties = ({ config, snapshot, clone }: Run): boolean =>
  config.handoff.require.length > 0 ||
  snapshot.deleted.some(isReceipt) ||
  (snapshot.scope === 'staged' && Boolean(clone?.listDirectory(RECEIPT_DIRECTORY).length));

export const handoffChecker: Checker = {
  async check(run, targets) {
    const outcomes = await checkPackets(run, targets);
    return hasRepositoryDuties(run)
      ? outcomes.concat(await (await import('./rules/repository.js')).checkRepository(run))
      : outcomes;
  },
  rules: async () => Object.values((await import('./rules/declarations.js')).HANDOFF_RULES),
};
