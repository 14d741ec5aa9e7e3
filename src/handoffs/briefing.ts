import type { BriefedHandoff } from '../model/handoff-status.js';
import type { Since } from '../model/last-change.js';
import type { FileReport } from '../model/report.js';
import { classify } from '../model/severity.js';
import { type Briefing, briefingOf, noBriefing, SHOWN_COMMITS } from '../report/briefing.js';
import { since } from '../sources/git/since.js';
import { groupBy } from '../text/collections.js';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace.js';
import { findCurrent, findNamed } from './find.js';
import { stateOf } from './list.js';
import { leftBehind } from './outdated.js';
import { lastChangesFor } from './survey.js';

/** A file counts as named by its path, or by the end of its path if no other changed file ends that way. */
function namedIn(text: string, { commits, files }: Since): Since {
  const words = new Set(
    text
      .replace(/\\[nt]/g, ' ')
      .match(/[\w@.\u0080-\u1fff/-]*\w/g)
      ?.map((word) => word.replace(/^(?:\.\/|@)/, '')),
  );
  const endsOf = (path: string): string[] => path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  const byEnd = groupBy(
    files.flatMap(({ path }) => endsOf(path)),
    (end) => end,
  );
  const isNamed = (path: string): boolean =>
    words.has(path) ||
    (/[^\w@./-]/.test(path) && text.includes(path)) ||
    endsOf(path).some((end) => end.includes('.') && words.has(end) && byEnd.get(end)?.length === 1);
  return { commits, files: files.filter(({ path }) => isNamed(path)) };
}

/** Reading a packet again is no reuse of its token. The briefing says who resumed it. */
function withoutUsedToken(report: FileReport): FileReport {
  const findings = report.findings.filter(({ rule }) => rule !== 'handoff/token-consumed');
  return { ...report, findings, classification: classify(findings) };
}

/** The briefing for the current handoff, or for the one at `path` from the user's directory. It writes nothing. */
export async function briefingFor(workspace: Workspace, options: WorkspaceOptions, path?: string): Promise<Briefing> {
  const { request, found, others } =
    path === undefined ? await findCurrent(workspace, options) : await findNamed(workspace, options, path);
  if (!found) return noBriefing(others, request.invocation);
  const { report, handoff, notes } = found;
  const change = (await lastChangesFor(request, [report.path])).get(report.path);
  const { repository } = workspace;
  const later =
    repository && change?.at && change.commit ? await since(repository, change.commit, SHOWN_COMMITS) : undefined;
  const state = stateOf({ report: withoutUsedToken(report), handoff }, change);
  const briefed: BriefedHandoff = {
    ...state,
    outdated: leftBehind(state, request.now),
    since: later && namedIn(handoff?.text ?? '', later),
    notes,
  };
  return briefingOf(briefed, request);
}
