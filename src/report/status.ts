import type { Listing } from '../model/handoff.js';
import { ago, brief, grouped, inColumns, mention } from '../text/phrases.js';
import { maskCredentials } from '../text/credentials.js';
import { code, inert, oneLine } from './escape.js';
import { table } from './markdown-parts.js';

type ListedHandoff = Listing['handoffs'][number];

const HEAD = ['', 'Path', 'Kind', 'Branch', 'Updated', 'Commits since', 'State', 'Classification', 'Resumed by'];
const MAX_ON_OTHER_BRANCHES = 20;
const NAME_LENGTH = 60;

const resumedBy = ({ handoff }: ListedHandoff): string | null =>
  handoff?.resumed ? maskCredentials(handoff.resumed.by ?? 'unknown') : null;

const branchOf = ({ handoff }: ListedHandoff): string | null =>
  handoff?.branch === undefined ? null : maskCredentials(handoff.branch);

const timeText = (time: Date): string => time.toISOString().replace('.000Z', 'Z');

export const statusData = ({ handoffs, skipped, onOtherBranches }: Listing): object => ({
  handoffs: handoffs.map((each) => ({
    path: each.path,
    kind: each.report.kind,
    updatedAt: each.updatedAt ? timeText(each.updatedAt) : null,
    branch: branchOf(each),
    commitsSince: each.commitsSince ?? null,
    classification: each.report.classification,
    resumedBy: resumedBy(each),
    current: each.isCurrent,
    outdated: each.outdated === undefined ? null : maskCredentials(each.outdated),
  })),
  ...(onOtherBranches.length > 0 && {
    onOtherBranches: onOtherBranches.map(({ path, branch, at }) => ({ path, branch, updatedAt: timeText(at) })),
  }),
  ...(skipped.length > 0 && { skipped: skipped.map(({ path, reason }) => ({ path, reason })) }),
});

/** `show` is for the cells that hold text from the repository. */
function rowOf(each: ListedHandoff, now: Date, show: (text: string) => string): string[] {
  const name = (text: string | null): string => (text === null ? '-' : show(brief(text, NAME_LENGTH)));
  return [
    each.isCurrent ? '*' : '',
    show(mention(each.path)),
    each.report.kind === 'freeform' ? 'free-form' : 'packet',
    name(branchOf(each)),
    each.updatedAt ? ago(each.updatedAt, now) : '-',
    each.commitsSince === undefined ? '-' : grouped(each.commitsSince),
    each.outdated === undefined ? 'live' : 'outdated',
    each.report.classification,
    name(resumedBy(each)),
  ];
}

function legend(handoffs: readonly ListedHandoff[], show: (text: string) => string): string {
  const current = handoffs.find(({ isCurrent }) => isCurrent);
  if (!current) return 'None is current: each is archived, for another branch, or resumed by someone else.';
  if (current.outdated === undefined) return 'The current handoff is marked *.';
  return `The current handoff is marked *. It is outdated: ${show(maskCredentials(current.outdated))}.`;
}

function otherBranches({ onOtherBranches }: Listing, now: Date, show: (text: string) => string): string[] {
  if (onOtherBranches.length === 0) return [];
  const lines = onOtherBranches
    .slice(0, MAX_ON_OTHER_BRANCHES)
    .map(({ path, branch, at }) => `- ${show(mention(path))} on ${show(mention(branch))}, ${ago(at, now)}`);
  const more = onOtherBranches.length - lines.length;
  return [['On branches that are not merged:', ...lines, ...(more > 0 ? [`- and ${more} more`] : [])].join('\n')];
}

function statusIn(
  listing: Listing,
  now: Date,
  show: (text: string) => string,
  layOut: (rows: string[][]) => string,
): string {
  const { handoffs, skipped } = listing;
  const unread = skipped.map(({ path, reason }) => `Skipped ${show(mention(path))}: ${reason}`);
  const here =
    handoffs.length > 0
      ? [`${layOut(handoffs.map((each) => rowOf(each, now, show)))}\n`, legend(handoffs, show), ...unread]
      : unread;
  return inert(
    `${[here.join('\n') || 'There is no handoff here.', ...otherBranches(listing, now, show)].join('\n\n')}\n`,
  );
}

export const statusText = (listing: Listing, now: Date): string =>
  statusIn(listing, now, oneLine, (rows) => inColumns([HEAD, ...rows]));

export const statusMarkdown = (listing: Listing, now: Date): string =>
  statusIn(listing, now, code, (rows) => table(HEAD, rows));
