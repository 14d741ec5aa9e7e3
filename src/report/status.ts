import type { ListedHandoff, Listing } from '../model/handoff-status.js';
import { ago } from '../text/age.js';
import { inColumns } from '../text/columns.js';
import { maskCredentials } from '../text/credentials.js';
import { brief, grouped, mention } from '../text/phrases.js';
import { code, inert, oneLine } from './escape.js';
import { table } from './markdown-parts.js';

const HEAD = ['', 'Path', 'Kind', 'Branch', 'Updated', 'Commits since', 'Classification', 'Resumed by'];
const NONE = 'There is no handoff here.\n';
const NAME_LENGTH = 60;

const resumedBy = ({ handoff }: ListedHandoff): string | null =>
  handoff?.resumed ? maskCredentials(handoff.resumed.by ?? 'unknown') : null;

const branchOf = ({ handoff }: ListedHandoff): string | null =>
  handoff?.branch === undefined ? null : maskCredentials(handoff.branch);

export const statusData = ({ handoffs, skipped }: Listing): object => ({
  handoffs: handoffs.map((each) => ({
    path: each.path,
    kind: each.report.kind,
    updatedAt: each.updatedAt?.toISOString().replace('.000Z', 'Z') ?? null,
    branch: branchOf(each),
    commitsSince: each.commitsSince ?? null,
    classification: each.report.classification,
    resumedBy: resumedBy(each),
    current: each.isCurrent,
  })),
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
    each.report.classification,
    name(resumedBy(each)),
  ];
}

const legend = (handoffs: readonly ListedHandoff[]): string =>
  handoffs.some(({ isCurrent }) => isCurrent)
    ? 'The current handoff is marked *.'
    : 'None is current: each is archived, for another branch, or resumed by someone else.';

const skippedLines = (skipped: Listing['skipped'], show: (text: string) => string): string =>
  skipped.map(({ path, reason }) => `Skipped ${show(mention(path))}: ${reason}\n`).join('');

export function statusText({ handoffs, skipped }: Listing, now: Date): string {
  const unread = inert(skippedLines(skipped, oneLine));
  if (handoffs.length === 0) return unread || NONE;
  const rows = [HEAD, ...handoffs.map((each) => rowOf(each, now, oneLine))];
  return inert(`${inColumns(rows)}\n\n${legend(handoffs)}\n`) + unread;
}

export function statusMarkdown({ handoffs, skipped }: Listing, now: Date): string {
  const unread = inert(skippedLines(skipped, code));
  if (handoffs.length === 0) return unread || NONE;
  const rows = handoffs.map((each) => rowOf(each, now, code));
  return inert(`${table(HEAD, rows)}\n\n${legend(handoffs)}\n`) + unread;
}
