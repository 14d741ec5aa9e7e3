// Whether a handoff is live or outdated, and what became of the branches, pull requests and commits that it names.
import { isArchived } from '../formats/handoff/paths.js';
import type { Handoff, Standing } from '../model/handoff.js';
import type { LastChange } from '../model/last-change.js';
import type { GateRequest } from '../model/run.js';
import {
  branchesOf,
  commitsAfter,
  isAncestor,
  locateCommits,
  type Merge,
  mergesInHead,
} from '../sources/git/branches.js';
import { shallowRoots } from '../sources/git/last-change.js';
import type { Repository } from '../sources/git/repository.js';
import { lazy, memoised } from '../text/lazy.js';
import { mention, plural, quote } from '../text/phrases.js';
import { userName, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';

const DAY_MS = 86_400_000;
const MAX_DAYS = 7;
const MAX_COMMITS = 20;
const MAX_COMMITS_AFTER_MERGE = 5;

/** Work goes on in these after every merge. */
const LONG_LIVED = /^(?:main|master|trunk|dev|develop|development|staging|production|HEAD)$/;

/** Age alone is not enough: a project that was left for a year resumes from its last handoff. */
export function leftBehind(
  updatedAt: Date | undefined,
  commitsSince: number | undefined,
  now: Date,
): string | undefined {
  const days = updatedAt ? (now.getTime() - updatedAt.getTime()) / DAY_MS : 0;
  if (days <= MAX_DAYS || commitsSince === undefined || commitsSince <= MAX_COMMITS) return undefined;
  return `it is ${plural(Math.floor(days), 'day')} old and ${plural(commitsSince, 'commit')} behind`;
}

interface Merged {
  readonly state: 'merged';
  /** How many commits have followed the merge. */
  readonly followed: number;
}

type BranchFate = Merged | { readonly state: 'in use' | 'unmerged' | 'only fetched' | 'gone' };

/** A merge that the handoff's writer could already see is no news. */
const isNews = ({ followed }: Merged, { commit, commitsSince = 0 }: LastChange): boolean =>
  commit === undefined ? followed < commitsSince : followed <= commitsSince;

const howLongAgo = ({ followed }: Merged): string =>
  followed === 0 ? 'in the last commit' : `${plural(followed, 'commit')} ago`;

/** What one clone knows of branches and merges. Each question goes to git once. */
class Merges {
  readonly branches = lazy(() => branchesOf(this.repository));
  readonly all = lazy(() => mergesInHead(this.repository));
  private readonly mergedAt = memoised(async (id: string): Promise<Merged> => ({
    state: 'merged',
    followed: await commitsAfter(this.repository, id),
  }));

  constructor(readonly repository: Repository) {}

  private async find(isWanted: (merge: Merge) => boolean): Promise<Merged | undefined> {
    const merge = (await this.all()).find(isWanted);
    return merge && this.mergedAt(merge.id);
  }

  pullRequest(number: number): Promise<Merged | undefined> {
    return this.find(({ pullRequest }) => pullRequest === number);
  }

  readonly branch = memoised(async (name: string): Promise<BranchFate> => {
    const { current, default: usual, all } = await this.branches();
    if (name === current || name === usual || LONG_LIVED.test(name)) return { state: 'in use' };
    const refs = all.filter((each) => each.name === name);
    const [ref] = refs;
    if (!ref) return (await this.find(({ branch }) => branch === name)) ?? { state: 'gone' };
    // A branch that this one was merely started from is in HEAD too, but not in the default branch.
    const isIn = async (tips: readonly string[]): Promise<boolean> =>
      (await Promise.all(tips.map((tip) => isAncestor(this.repository, ref.tip, tip)))).includes(true);
    const defaults = all.filter((each) => each.name === usual).map(({ tip }) => tip);
    if (!(await isIn(['HEAD'])) || !(await isIn(defaults))) return { state: ref.isLocal ? 'unmerged' : 'only fetched' };
    return (await this.find(({ branch }) => branch === name)) ?? this.mergedAt(ref.tip);
  });
}

/** Judges the handoffs of one workspace. */
export class Liveness {
  private readonly merges: Merges | undefined;
  private readonly user: () => Promise<string>;

  constructor(
    workspace: Workspace,
    private readonly request: GateRequest,
    options: WorkspaceOptions,
  ) {
    this.merges = workspace.repository && new Merges(workspace.repository);
    this.user = lazy(() => userName(workspace, options));
  }

  async lastChangeOf(path: string): Promise<LastChange> {
    return (await this.request.lastChanges?.([path]))?.get(path) ?? {};
  }

  /** `handoff` is undefined for a file that cannot be read. */
  async standingOf(path: string, handoff: Handoff | undefined): Promise<Standing> {
    const change = await this.lastChangeOf(path);
    const updatedAt = handoff?.updatedAt ?? change.at;
    const merge = handoff && (await this.mergeOf(handoff, change));
    const outdated =
      (handoff?.declaredOver && `it says that it is ${handoff.declaredOver}`) ??
      (handoff && merge && overByMerge(handoff, merge)) ??
      leftBehind(updatedAt, change.commitsSince, this.request.now);
    const whyNotCurrent = isArchived(path) ? 'archived' : handoff && (await this.whyNotOurs(handoff, merge));
    return { updatedAt, commitsSince: change.commitsSince, outdated, whyNotCurrent };
  }

  /** The merge, since the handoff was written, of its own branch or of the last of its own pull requests. */
  private async mergeOf({ branch, mentions }: Handoff, change: LastChange): Promise<OwnMerge | undefined> {
    const { merges } = this;
    if (!merges) return undefined;
    const fate = branch === undefined ? undefined : await merges.branch(branch);
    if (branch !== undefined && fate?.state === 'merged' && isNews(fate, change))
      return { ...fate, what: `its branch ${mention(branch)}` };
    let last: OwnMerge | undefined;
    for (const { number } of mentions.pullRequests.filter(({ isOwn }) => isOwn)) {
      const merged = await merges.pullRequest(number);
      if (!merged) return undefined;
      if (isNews(merged, change) && merged.followed < (last?.followed ?? Infinity))
        last = { ...merged, what: `its pull request #${number}` };
    }
    return last;
  }

  private async whyNotOurs(handoff: Handoff, merge: OwnMerge | undefined): Promise<string | undefined> {
    const { branch, resumed } = handoff;
    if (branch !== undefined && !merge && (await this.isForOtherBranch(handoff, branch)))
      return `for the branch ${mention(branch)}`;
    if (!resumed || resumed.by === (await this.user())) return undefined;
    return resumed.by === undefined ? 'already resumed' : `resumed by ${quote(resumed.by)}`;
  }

  /** Prose names branches loosely, so there one counts only while it is a local branch with unmerged work. */
  private async isForOtherBranch({ kind }: Handoff, branch: string): Promise<boolean> {
    const current = (await this.merges?.branches())?.current;
    if (current === undefined || current === branch) return false;
    const state = (await this.merges?.branch(branch))?.state;
    return kind === 'handoff' ? state !== 'merged' : state === 'unmerged';
  }

  /** One sentence for each branch, pull request and commit of which git knows more than the handoff can. */
  async followUps({ path, mentions }: Handoff): Promise<string[]> {
    const { merges } = this;
    if (!merges) return [];
    const change = await this.lastChangeOf(path);
    const branches = mentions.branches.map(async (name) => {
      const fate = await merges.branch(name);
      const said = fate.state === 'merged' ? `was merged ${howLongAgo(fate)}` : BRANCH_FATES[fate.state];
      return said && `The branch ${mention(name)} ${said}.`;
    });
    const pullRequests = mentions.pullRequests.map(async ({ number }) => {
      const merged = await merges.pullRequest(number);
      return merged && isNews(merged, change) ? `Pull request #${number} was merged ${howLongAgo(merged)}.` : '';
    });
    const lines = await Promise.all([...branches, ...pullRequests, commitFates(merges, mentions.commits)]);
    return lines.flat().filter(Boolean);
  }
}

type OwnMerge = Merged & { readonly what: string };

/** To be merged together with the work is the usual way to hand over, so a merge alone ends no handoff. */
function overByMerge({ mentions }: Handoff, { what, followed }: OwnMerge): string | undefined {
  if (mentions.awaitsMerge) return `its next step is to get ${what} merged, and that has happened`;
  const hasMovedOn = followed > MAX_COMMITS_AFTER_MERGE;
  return hasMovedOn ? `${what} was merged, and ${plural(followed, 'commit')} have followed` : undefined;
}

const BRANCH_FATES = {
  'in use': '',
  unmerged: 'has commits that are not merged',
  'only fetched': 'has commits that are not merged',
  gone: 'is not in this clone',
};

async function commitFates(merges: Merges, commits: Handoff['mentions']['commits']): Promise<string[]> {
  if (commits.length === 0) return [];
  const { repository } = merges;
  const ids = commits.map(({ id }) => id);
  const [{ known, notInHead }, all] = await Promise.all([locateCommits(repository, ids), merges.all()]);
  const isShallow = shallowRoots(repository) !== '';
  const fateOf = ({ id, isCertain }: (typeof commits)[number]): string => {
    const isIt = (full: string | undefined): boolean => full?.startsWith(id) ?? false;
    if (!known.some(isIt)) return isCertain && !isShallow ? 'is not in this clone' : '';
    if (notInHead.some(isIt)) return "is not in this branch's history";
    const revert = all.find(({ reverts }) => isIt(reverts));
    const isRestored = revert !== undefined && all.some(({ reverts }) => reverts === revert.id);
    return revert && !isRestored ? `was reverted by ${revert.id.slice(0, 7)}` : '';
  };
  return commits.map((commit) => fateOf(commit) && `The commit ${commit.id.slice(0, 12)} ${fateOf(commit)}.`);
}
