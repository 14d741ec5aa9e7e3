// What the gate would have said at moments in one repository's history.
import type { Finding, Report } from '../../src/model/report.js';
import type { Checkout } from './checkout.js';
import type { Correction } from './table.js';

/** A finding that a line is, or may be, untrue. `path` and `line` are those of `commit`. */
export interface Doubt extends Finding {
  readonly commit: string;
  readonly path: string;
}

export interface Replay {
  readonly corrections: readonly { readonly correction: Correction; readonly doubts: readonly Doubt[] }[];
  /** The hook's time is in starts of Node. */
  readonly ordinary: readonly { readonly doubts: readonly Doubt[]; readonly starts: number }[];
  /** The warnings of an audit of the clone's HEAD. */
  readonly atTip: readonly Doubt[];
}

/** The ordinary commits are every fourth of the twenty before the first fix that the table has for the repository. */
const ORDINARY = { count: 5, every: 4 };

export const isWarning = ({ severity }: Finding): boolean => severity !== 'notice';

function doubtsOf({ files }: Report, commit: string): Doubt[] {
  return files.flatMap(({ path, findings }) =>
    findings
      .filter(({ rule, line }) => line > 0 && (rule.startsWith('reference/') || rule === 'context/dead-import'))
      .map((finding) => ({ ...finding, commit, path })),
  );
}

function audit(checkout: Checkout, commit: string): Doubt[] {
  checkout.switchTo(commit);
  return doubtsOf(checkout.check('--all').report, checkout.git('rev-parse', 'HEAD'));
}

/** On the commit that made the line false, or else wrote it. The line may have moved since, so its text finds it. */
function doubtsAtCause(checkout: Checkout, { fix, path, line, cause }: Correction): Doubt[] {
  const commit = cause ?? checkout.blame(`${fix}^`, path, line);
  const base = commit && checkout.find(`${commit}^`);
  if (!commit || !base) return [];
  const text = checkout.lineAt(`${fix}^`, path, line);
  return doubtsOf(checkout.check('--base', base, '--head', commit).report, commit).filter(
    (doubt) => doubt.path === path && checkout.lineAt(commit, path, doubt.line) === text,
  );
}

/** The commit is staged again. The first run only warms caches. */
function hook(checkout: Checkout, commit: string): Replay['ordinary'][number] {
  checkout.switchTo(commit);
  checkout.git('reset', '--quiet', '--soft', 'HEAD^');
  checkout.check();
  const { report, ms } = checkout.check();
  return { doubts: doubtsOf(report, commit), starts: ms / checkout.timeNode() };
}

function ordinaryCommits(checkout: Checkout, fix: string): string[] {
  const { count, every } = ORDINARY;
  return checkout
    .git('rev-list', '--min-parents=1', '--max-parents=1', `--max-count=${count * every}`, `${fix}^`)
    .split('\n')
    .filter((_, index) => (index + 1) % every === 0);
}

export function replay(checkout: Checkout, rows: readonly Correction[]): Replay {
  const tip = checkout.git('rev-parse', 'HEAD');
  const fixes = [...new Set(rows.map(({ fix }) => fix))];
  // In a shallow or older clone, these lines would pass for misses.
  for (const { repository, fix, cause = fix } of rows) {
    const absent = [`${fix}^`, cause].find((revision) => !checkout.find(revision));
    if (absent) throw new Error(`The clone of ${repository} lacks ${absent}. Fetch its whole history.`);
  }
  const corrections = fixes.flatMap((fix) => {
    const audited = audit(checkout, `${fix}^`);
    return rows
      .filter((row) => row.fix === fix)
      .map((correction) => ({
        correction,
        doubts: [
          ...audited.filter(({ path, line }) => path === correction.path && line === correction.line),
          ...doubtsAtCause(checkout, correction),
        ],
      }));
  });
  const ordinary = ordinaryCommits(checkout, fixes[0] ?? tip).map((commit) => hook(checkout, commit));
  return { corrections, ordinary, atTip: audit(checkout, tip).filter(isWarning) };
}
