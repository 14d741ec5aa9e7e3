// Times the hook against bare Node, against lint-staged with ajv-cli and xmllint, and against itself at ten times the size.
// Usage: npm run bench [-- TEXT]     TEXT picks the rows whose name has it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { lazy } from '../src/text/lazy.js';
import { compare, peakMegabytes } from './bench/measure.js';
import { backup, packetsAndTasks, stagedRepository } from './bench/repositories.js';
import { type Command, ENV, run } from './scratch.js';

const scratch = mkdtempSync(join(tmpdir(), 'handoff-gate-bench-'));
const node = process.execPath;

const bareNode: Command = { cwd: scratch, argv: [node, '-e', '0'] };

const gate = (cwd: string, checked: number): Command => ({
  cwd,
  argv: [node, resolve('dist/index.js')],
  output: checked === 0 ? /^$/ : new RegExp(`Classification: CLEAN \\(${checked.toLocaleString('en')} checked\\)`),
});

/** Installed beside the repositories, and never in the project. */
const peerHome = lazy(() => {
  const home = join(scratch, 'peers');
  mkdirSync(home);
  run({ cwd: home, argv: ['npm', 'install', '--prefix', '.', 'lint-staged@16', 'ajv-cli@5'], env: process.env });
  return home;
});

function peer(cwd: string): Command {
  const bin = join(peerHome(), 'node_modules/.bin');
  const config = join(cwd, '.git/lint-staged.mjs');
  const ajv = `ajv validate --allow-union-types -s ${JSON.stringify(resolve('schemas/handoff.schema.json'))} -d "work/*.handoff.json"`;
  writeFileSync(
    config,
    `export default { '*.handoff.json': () => ${JSON.stringify(ajv)}, '*.tsk.xml': 'xmllint --noout' };`,
  );
  return {
    cwd,
    argv: [node, join(bin, 'lint-staged'), '--config', config],
    env: { ...ENV, PATH: bin + delimiter + (ENV.PATH ?? '') },
  };
}

/** A side that passes everything would win any race. */
function proveBothCanFail(): void {
  for (const broken of [{ 'work/a.handoff.json': '{}' }, { 'work/a.tsk.xml': '<' }] as Record<string, string>[]) {
    const cwd = stagedRepository(scratch, broken);
    for (const command of [{ ...gate(cwd, 0), output: undefined }, peer(cwd)]) run({ ...command, exitCode: 1 });
  }
}

const pairs = (count: number, others = 0): Command =>
  gate(stagedRepository(scratch, packetsAndTasks(count), others), count * 2);
const backupOf = (megabytes: number): Command =>
  gate(stagedRepository(scratch, { 'backup.xml': backup(megabytes) }), 1);
const [one, thousand] = [lazy(() => pairs(1)), lazy(() => pairs(1000))];

/** The first command's time is divided by the second's. */
const ROWS: [name: string, target: string, rounds: number, commands: () => [Command, Command]][] = [
  [
    'Nothing relevant / node',
    '≤ 1.8',
    61,
    () => [gate(stagedRepository(scratch, { 'src/a.ts': 'export {};\n' }), 0), bareNode],
  ],
  ['One packet and one task / node', '≤ 2.5', 61, () => [one(), bareNode]],
  ['Peer / one packet and one task', '≥ 7', 15, () => (proveBothCanFail(), [peer(one().cwd), one()])],
  ['The same among 100,000 files / node', '≤ 3.5', 41, () => [pairs(1, 100_000), bareNode]],
  ['Peer / 1,000 of each', '≥ 1.5', 9, () => [peer(thousand().cwd), thousand()]],
  ['10,000 of each / 1,000 of each', '≤ 11', 5, () => [pairs(10_000), thousand()]],
  ['20 MB backup / 2 MB backup', '≤ 11', 5, () => [backupOf(20), backupOf(2)]],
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
    console.log(`\nPeak memory for 1,000 of each: ${peakMegabytes(thousand(), scratch)} MB (target < 200)`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
