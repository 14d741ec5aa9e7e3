// Runs the gate on files in memory, for the tables whose rows need nothing of git.
import { DEFAULTS } from '../../../src/config/load.js';
import { runGate } from '../../../src/engine/run-gate.js';
import { CONFIG_PATH } from '../../../src/model/config.js';
import type { Intent } from '../../../src/model/intent.js';
import { invocationAtRoot } from '../../../src/model/invocation.js';
import type { Reader } from '../../../src/model/snapshot.js';
import type { Files } from '../../support/scratch.js';

async function checkFiles(files: Files, status: 'added' | 'found', intent: Intent) {
  const entries = Object.keys(files).map((path) => ({ path, kind: 'file' as const }));
  const read: Reader = (requests) =>
    Promise.resolve(
      requests.map(({ path }) => {
        const content = files[path];
        if (content === undefined) return undefined;
        const bytes = ArrayBuffer.isView(content)
          ? (content as Uint8Array)
          : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
        return { size: bytes.length, bytes };
      }),
    );
  const { report } = await runGate({
    ...DEFAULTS,
    snapshot: {
      targets: entries.map((entry) => ({ ...entry, status })),
      changes: status === 'added' ? entries.map((entry) => ({ ...entry, status })) : [],
      deleted: [],
      list: () => Promise.resolve(entries),
      read,
      readBefore: (requests) => Promise.resolve(requests.map(() => undefined)),
    },
    configPath: CONFIG_PATH,
    consumedTokens: () => Promise.resolve(new Set()),
    now: new Date(),
    intent,
    invocation: invocationAtRoot(),
  });
  return report;
}

/** As a repository's first commit. */
export const checkAdded = (files: Files) => checkFiles(files, 'added', { subject: 'commit' });

export const audit = (files: Files) => checkFiles(files, 'found', { subject: 'repository', wantsContextList: true });
