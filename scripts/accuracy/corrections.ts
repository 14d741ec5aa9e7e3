// How many of the lines that maintainers had to correct does the gate point at, and at what cost in noise and time?
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { Checkout, clonePath, findClone } from './checkout.js';
import { type Doubt, isWarning, replay, type Replay } from './replay.js';
import { type Correction, readTable, TABLES } from './table.js';

const OUTCOMES = ['Warned', 'To re-read', 'Missed'] as const;

function outcome(doubts: readonly Doubt[]): (typeof OUTCOMES)[number] {
  if (doubts.some(isWarning)) return 'Warned';
  return doubts.length > 0 ? 'To re-read' : 'Missed';
}

function quantile(values: readonly number[], share: number): string {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]?.toFixed(1) ?? '-';
}

const portion = (part: number, whole: number): string =>
  whole === 0 ? '0' : `${part} (${Math.round((100 * part) / whole)}%)`;

/** Each repository with its clone. It throws before any work is done if one is missing. */
function locate(directory: string, rows: readonly Correction[]): Map<string, string> {
  const clones = new Map<string, string>();
  const commands: string[] = [];
  for (const repository of new Set(rows.map((row) => row.repository))) {
    const clone = findClone(directory, repository);
    const quoted = `'${clonePath(directory, repository).replaceAll("'", "'\\''")}'`;
    if (clone) clones.set(repository, clone);
    else commands.push(`git clone --bare https://github.com/${repository}.git ${quoted}`);
  }
  if (commands.length > 0) throw new Error(`Some clones are missing. To get them:\n\n${commands.join('\n')}`);
  return clones;
}

/** Every miss and finding, above the line that it is about. */
function show(checkout: Checkout, repository: string, { corrections, ordinary, atTip }: Replay): void {
  const print = (label: string, at: Pick<Doubt, 'commit' | 'path' | 'line'>, detail: string): void => {
    const text = stripVTControlCharacters(checkout.lineAt(at.commit, at.path, at.line));
    const commit = checkout.git('rev-parse', '--short', at.commit);
    console.log(`${label}  ${repository} ${commit} ${at.path}:${at.line}  ${detail}\n    ${text}`);
  };
  const printAll = (label: string, doubts: readonly Doubt[]): void => {
    for (const doubt of doubts) print(label, doubt, `${doubt.severity}  ${doubt.message}  ${doubt.rule}`);
  };
  for (const { correction, doubts } of corrections) {
    const { fix, kind, token, cause } = correction;
    const detail = `${kind}: ${token}  fix ${fix.slice(0, 7)}, cause ${cause?.slice(0, 7) ?? '-'}`;
    if (doubts.length === 0) print('missed', { ...correction, commit: `${fix}^` }, detail);
    printAll('caught', doubts);
  }
  for (const { doubts } of ordinary) printAll('commit', doubts);
  printAll('tip', atTip);
}

function printKinds(lines: Replay['corrections']): void {
  const row = (name: string, own: Replay['corrections']): string => {
    const counts = OUTCOMES.map((wanted) => own.filter(({ doubts }) => outcome(doubts) === wanted).length);
    return `| ${name} | ${own.length} | ${counts.map((count) => portion(count, own.length)).join(' | ')} |`;
  };
  const kinds = [...new Set(lines.map(({ correction }) => correction.kind))]
    .map((kind) => ({ kind, own: lines.filter(({ correction }) => correction.kind === kind) }))
    .sort((a, b) => b.own.length - a.own.length || a.kind.localeCompare(b.kind, 'en'));
  console.log(`| Kind | Lines | ${OUTCOMES.join(' | ')} |\n| --- | --- | --- | --- | --- |`);
  for (const { kind, own } of kinds) console.log(row(kind, own));
  console.log(row('All', lines));
}

function printCost(commits: Replay['ordinary']): void {
  const having = (test: (doubt: Doubt) => boolean): string =>
    portion(commits.filter(({ doubts }) => doubts.some(test)).length, commits.length);
  const starts = commits.map((commit) => commit.starts);
  console.log(`Ordinary commits: ${commits.length}`);
  console.log(`  with a warning: ${having(isWarning)}`);
  console.log(`  with a list to re-read: ${having((doubt) => !isWarning(doubt))}`);
  console.log(
    `The hook, in starts of Node ${process.version}: median ${quantile(starts, 0.5)}, 95th percentile ${quantile(starts, 0.95)}`,
  );
}

export function corrections(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { clones: { type: 'string' }, only: { type: 'string' }, show: { type: 'boolean' } },
  });
  const table = TABLES.find((name) => name === (positionals[0] ?? 'development'));
  if (!table || positionals.length > 1) throw new Error(`Name one table: ${TABLES.join(' or ')}.`);
  if (!values.clones) throw new Error('Give --clones DIR, the directory that has each clone as OWNER+NAME.');
  const only = values.only?.replace('+', '/').toLowerCase();
  const rows = readTable(table).filter(({ repository }) => only === undefined || repository.toLowerCase() === only);
  if (rows.length === 0) throw new Error(`${table}.tsv has no repository "${values.only ?? ''}". Give OWNER/NAME.`);

  const replays = [...locate(values.clones, rows)].map(([repository, clone], index, all) => {
    console.error(`[${index + 1}/${all.length}] ${repository}`);
    return Checkout.of(clone, (checkout) => {
      const own = rows.filter((row) => row.repository === repository);
      const result = replay(checkout, own);
      if (values.show) show(checkout, repository, result);
      return result;
    });
  });

  console.log(`\nCorrections in ${table}.tsv (model-labelled). Repositories: ${replays.length}\n`);
  printKinds(replays.flatMap((each) => each.corrections));
  console.log();
  printCost(replays.flatMap(({ ordinary }) => ordinary));
  console.log(`Warnings at the clones' tips: ${replays.flatMap(({ atTip }) => atTip).length}`);
}
