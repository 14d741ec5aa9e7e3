// Which handoff is the current one.
import { isArchived } from '../formats/handoff/freeform/series.js';
import type { Handoff } from '../model/handoff.js';
import { branchesOf } from '../sources/git/branches.js';
import { lazy } from '../text/lazy.js';
import { compareText, mention, quote } from '../text/phrases.js';
import { userName, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';

interface Dated {
  readonly path: string;
  readonly updatedAt: Date | undefined;
  readonly commitsSince?: number | undefined;
}

const padded = (path: string): string => path.replace(/\d+/g, (digits) => digits.padStart(8, '0'));

/** Of files from one commit, the one whose name sorts last is taken for the newest of a series. */
export const newestFirst = (a: Dated, b: Dated): number =>
  (b.updatedAt?.getTime() ?? 0) - (a.updatedAt?.getTime() ?? 0) ||
  (a.commitsSince ?? 0) - (b.commitsSince ?? 0) ||
  a.path.split('/').length - b.path.split('/').length ||
  compareText(padded(b.path), padded(a.path));

/** Says why a handoff cannot be the current one, if it cannot. */
export type Eligibility = (path: string, handoff: Handoff | undefined) => Promise<string | undefined>;

export function eligibilityIn(workspace: Workspace, options: WorkspaceOptions): Eligibility {
  const { repository } = workspace;
  const branches = lazy(async () => repository && branchesOf(repository));
  const user = lazy(() => userName(workspace, options));
  /** A branch that prose mentions counts only while it exists, and is not the one that all work starts from. */
  const isElsewhere = async ({ kind }: Handoff, branch: string): Promise<boolean> => {
    const known = await branches();
    if (known?.current === undefined || known.current === branch) return false;
    return (
      kind === 'handoff' ||
      (branch !== known.default && known.all.some(({ name, isLocal }) => isLocal && name === branch))
    );
  };
  return async (path, handoff) => {
    if (isArchived(path)) return 'archived';
    if (!handoff) return undefined;
    const { branch, resumed } = handoff;
    if (branch !== undefined && (await isElsewhere(handoff, branch))) return `for the branch ${mention(branch)}`;
    if (!resumed || resumed.by === (await user())) return undefined;
    return resumed.by === undefined ? 'already resumed' : `resumed by ${quote(resumed.by)}`;
  };
}
