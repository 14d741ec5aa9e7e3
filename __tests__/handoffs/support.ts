import { briefingFor } from '../../src/handoffs/briefing.js';
import { listHandoffs } from '../../src/handoffs/status.js';
import { statusData } from '../../src/report/status.js';
import { withWorkspace } from '../../src/workspace/workspace.js';
import '../support/in-process.js';
import type { Scratch } from '../support/scratch.js';

export const NOTES =
  '## Done\n\n- Indexed `src/search.js`\n\n## Risks\n\n- Reindexing is slow\n\n## Next\n\n1. Copy the index\n';

export const listing = (repo: Scratch) => withWorkspace((workspace) => listHandoffs(workspace, {}), repo.root);

export const status = async (repo: Scratch) =>
  (statusData(await listing(repo)) as { handoffs: Record<string, unknown>[] }).handoffs;

export const brief = (repo: Scratch, path?: string) =>
  withWorkspace((workspace) => briefingFor(workspace, {}, path && repo.path(path)), repo.root);
