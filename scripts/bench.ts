// Times the gate against bare Node, against other tools, and against itself at ten times the size.
// Usage: npm run bench [-- TEXT]     TEXT picks the rows whose name has it.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { lazy } from '../src/text/lazy.js';
import { backup, freshPacket, guides, handoff, MANIFEST, packetsAndTasks, sourcePath, sources } from './bench/files.js';
import { compare, peakMegabytes } from './bench/measure.js';
import { ctxlint, installPeers, lintStaged } from './bench/peers.js';
import { history, type Layout, repository } from './bench/repositories.js';
import { type Command, type Files, run } from './scratch.js';

const scratch = mkdtempSync(join(tmpdir(), 'handoff-gate-bench-'));
const peers = lazy(() => installPeers(mkdtempSync(join(scratch, 'peers-'))));
const build = (layout: Layout): string => repository(scratch, layout);

const node: Command = { cwd: scratch, argv: [process.execPath, '-e', '0'] };
const gate = (cwd: string, output: RegExp | undefined, ...args: string[]): Command => ({
  cwd,
  argv: [process.execPath, resolve('dist/index.js'), ...args],
  output,
});
const clean = (checked: number): RegExp => new RegExp(`CLEAN \\(${checked.toLocaleString('en')} checked\\)`);
const NOTHING = /^$/;
const REMOVED = /reference\/removed-path/;

/** A side that passes everything would win any race. */
function proveBothCanFail(): void {
  for (const staged of [{ 'work/a.handoff.json': '{}' }, { 'work/a.tsk.xml': '<' }] as Files[]) {
    const cwd = build({ staged });
    for (const command of [gate(cwd, undefined), lintStaged(peers(), cwd)]) run({ ...command, exitCode: 1 });
  }
}

const SOURCE_COUNT = 1000;
const project = (files: Files): Files => ({ ...sources(SOURCE_COUNT), ...MANIFEST, ...files });

const pairs = (count: number, others = 0): Command =>
  gate(build({ committed: sources(others), staged: packetsAndTasks(count) }), clean(count * 2));
const packetAmong = (others: number, fields: object): Command =>
  gate(build({ committed: sources(others), staged: { 'handoff.json': freshPacket(fields) } }), clean(1));
const alone = (staged: Files): Command => gate(build({ committed: project({}), staged }), clean(1));
/** The first source file is named by every guide, and the fifth by only one. */
const rename = (source: 0 | 4, lines: number): Command =>
  gate(
    build({
      committed: project(guides(20, lines, SOURCE_COUNT)),
      renamed: [sourcePath(source), 'packages/p0/moved.ts'],
    }),
    REMOVED,
  );
/** Each source file loses its constant, and gains another. */
const edit = (count: number): Command =>
  gate(
    build({
      committed: project(guides(20, 100, SOURCE_COUNT)),
      staged: Object.fromEntries(Object.keys(sources(count)).map((path) => [path, 'export const total = 0;\n'])),
    }),
    NOTHING,
  );
const withHistory = (commits: number, guideCount = 3): string =>
  build({
    committed: project({ ...guides(guideCount, 100, SOURCE_COUNT), ...handoff(4) }),
    history: history(commits, SOURCE_COUNT, handoff(5)),
  });
const context = (cwd: string): Command => gate(cwd, REMOVED, 'context');

const againstCtxlint = (cwd: string): [Command, Command] => [
  { ...ctxlint(peers(), cwd), output: /file0\.ts/ },
  context(cwd),
];

const idle = lazy(() => gate(build({ staged: { 'src/a.ts': 'export {};\n' } }), NOTHING));
const [one, thousand] = [lazy(() => pairs(1)), lazy(() => pairs(1000))];
const [young, old] = [lazy(() => withHistory(1000)), lazy(() => withHistory(10_000))];

function agentWrite(): Command {
  const { cwd } = idle();
  const event = {
    cwd,
    hook_event_name: 'PostToolUse',
    tool_name: 'Write',
    tool_input: { file_path: join(cwd, 'src/a.ts') },
  };
  return { ...gate(cwd, NOTHING, 'hook', 'claude', 'write'), input: JSON.stringify(event) };
}

/** The first command's time is divided by the second's. */
const ROWS: [name: string, target: string, rounds: number, commands: () => [Command, Command]][] = [
  ['A source-only commit / node', '≤ 3.5', 41, () => [idle(), node]],
  ['The same, with 20 context files / node', '', 41, () => [edit(1), node]],
  ['An agent writes an unrelated file / node', '', 61, () => [agentWrite(), node]],
  ['One packet and one task / node', '≤ 5', 61, () => [one(), node]],
  [
    'lint-staged / one packet and one task',
    '≥ 3.2',
    15,
    () => (proveBothCanFail(), [lintStaged(peers(), one().cwd), one()]),
  ],
  ['A rename, with 20 context files / node', '≤ 5', 41, () => [rename(4, 100), node]],
  ['The same, named in all 20 / node', '', 41, () => [rename(0, 100), node]],
  ['One packet among 100,000 files / node', '', 41, () => [packetAmong(100_000, {}), node]],
  [
    'The same, naming a path / node',
    '',
    21,
    () => [packetAmong(100_000, { completed: [`Wrote ${sourcePath(0)}`] }), node],
  ],
  ['lint-staged / 1,000 of each', '≥ 1', 9, () => [lintStaged(peers(), thousand().cwd), thousand()]],
  ['context, with 10,000 commits / node', '', 21, () => [context(old()), node]],
  ['brief, with 10,000 commits / node', '', 21, () => [gate(old(), /file0\.ts, which .* deleted/, 'brief'), node]],
  ['ctxlint / context, with 3 context files', '', 15, () => againstCtxlint(young())],
  ['ctxlint / context, with 20', '', 15, () => againstCtxlint(withHistory(1000, 20))],
  ['10,000 commits / 1,000', '≤ 11', 9, () => [context(old()), context(young())]],
  ['10,000 of each / 1,000', '≤ 11', 5, () => [pairs(10_000), thousand()]],
  ['50,000 references / 5,000', '≤ 11', 5, () => [rename(0, 10_000), rename(0, 1000)]],
  ['1,000 edited source files / 100', '≤ 11', 5, () => [edit(1000), edit(100)]],
  ['1 MB handoff / 100 kB', '≤ 11', 5, () => [alone(handoff(1000)), alone(handoff(100))]],
  ['20 MB backup / 2 MB', '≤ 11', 5, () => [alone({ 'backup.xml': backup(20) }), alone({ 'backup.xml': backup(2) })]],
];

try {
  const wanted = process.argv[2] ?? '';
  console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model ?? 'unknown processor'}\n`);
  console.log('| Times compared | Target | Ratio | Medians |\n| --- | --- | --- | --- |');
  for (const [name, target, rounds, commands] of ROWS.filter(([row]) => row.includes(wanted))) {
    const { ratio, medians } = compare(...commands(), rounds);
    console.log(
      `| ${name} | ${target} | ${ratio.toFixed(2)} | ${medians.map((ms) => `${ms.toFixed(0)} ms`).join(' / ')} |`,
    );
  }
  if ('Memory for 1,000 of each'.includes(wanted))
    console.log(`\nPeak memory for 1,000 of each: ${peakMegabytes(thousand(), scratch)} MB (target < 250)`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
