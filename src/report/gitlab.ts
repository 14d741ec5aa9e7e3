// GitLab's Code Quality report, which a merge request shows beside its diff.
import type { Report } from '../model/report.js';
import type { Severity } from '../model/severity.js';
import { sha256 } from '../text/hash.js';
import { inertJson } from './escape.js';

const LEVELS: Record<Severity, string> = { critical: 'blocker', error: 'major', warning: 'minor', notice: 'info' };

export function renderGitlab({ files }: Report): string {
  // GitLab pairs two branches' findings by fingerprint, and drops repeats. So a fingerprint holds the line's text,
  // which stays when lines are added above it or a packet gets older, and a count that tells equal lines apart.
  const seen = new Map<string, number>();
  const issues = files.flatMap(({ path, findings }) =>
    findings.map(({ rule, severity, message, recovery, line, endLine = line, excerpt }) => {
      const identity = JSON.stringify([path, rule, excerpt?.text ?? message]);
      const count = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, count);
      return {
        check_name: rule,
        description: `${message}. ${recovery.replaceAll('\n', ' ')}`,
        fingerprint: sha256(`${identity} ${count}`),
        severity: LEVELS[severity],
        location: { path, lines: { begin: line, end: endLine } },
      };
    }),
  );
  return inertJson(issues);
}
