import { briefingFor } from '../../src/handoffs/briefing.js';
import { withPacket } from '../../src/handoffs/packet-file.js';
import { consume } from '../../src/handoffs/resume.js';
import { listHandoffs } from '../../src/handoffs/status.js';
import { statusData } from '../../src/report/status.js';
import { withWorkspace } from '../../src/workspace/workspace.js';
import type { Scratch } from '../support/scratch.js';

import '../support/in-process.js';

export const NOTES =
  '## Done\n\n- Indexed `src/search.js`\n\n## Risks\n\n- Reindexing is slow\n\n## Next\n\n1. Copy the index\n';

export const listing = (repo: Scratch) => withWorkspace((workspace) => listHandoffs(workspace, {}), repo.root);

export const status = async (repo: Scratch) =>
  (statusData(await listing(repo)) as { handoffs: Record<string, unknown>[] }).handoffs;

export const brief = (repo: Scratch, path?: string) =>
  withWorkspace((workspace) => briefingFor(workspace, {}, path && repo.path(path)), repo.root);

/** Whether the call wins the token, and its report. */
export const resume = (repo: Scratch, path = 'handoff.json', options: Parameters<typeof consume>[1] = {}) =>
  withPacket(repo.path(path), options, 'resume', async (file) => {
    const { won, verdict } = await consume(file, options);
    return { hasWon: won !== undefined, report: verdict.report };
  });
