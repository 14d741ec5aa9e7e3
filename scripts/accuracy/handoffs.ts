// How well the gate recognises free-form handoffs, and finds their next action.
// handoffs.tsv holds ids and model labels, so the files themselves are read from clones. The tables in
// src/formats/handoff/freeform/ were tuned on the development sample. Tune on the held-out one, and it is spent.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Report } from '../../src/model/report.js';
import { ENV, run } from '../scratch.js';
import { clonePath, findClone } from './checkout.js';

const BUNDLE = fileURLToPath(new URL('../../dist/index.js', import.meta.url));

interface Labelled {
  readonly repository: string;
  readonly commit: string;
  readonly path: string;
  readonly isHandoff: boolean;
  /** Words from its next action. Undefined if it states none, or none clearly. */
  readonly next: string | undefined;
}

function readSample(name: string): Labelled[] {
  const rows = readFileSync(new URL('handoffs.tsv', import.meta.url), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .slice(1);
  return rows.flatMap((row) => {
    const [sample, repository = '', commit = '', path = '', kind, next] = row.split('\t');
    return sample === name
      ? { repository, commit, path, isHandoff: kind === 'handoff', next: next === '-' ? undefined : next }
      : [];
  });
}

/** The hook's report on a new repository in which only this file is staged. */
function checkStaged(path: string, content: Uint8Array): Report {
  const cwd = mkdtempSync(join(tmpdir(), 'handoff-gate-accuracy-'));
  const env = { PATH: ENV.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' };
  try {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
    for (const command of [['init'], ['add', '--all']]) run({ cwd, env, argv: ['git', ...command] });
    const { stdout } = spawnSync(process.execPath, [BUNDLE, 'check', '--format=json'], { cwd, env, encoding: 'utf8' });
    return JSON.parse(stdout) as Report;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

interface Scored extends Labelled {
  readonly isTaken: boolean;
  readonly isBlocked: boolean;
  readonly answer: string | undefined;
}

function score(file: Labelled, clones: string): Scored | [] {
  const clone = findClone(clones, file.repository);
  const shown =
    clone === undefined ? undefined : spawnSync('git', ['-C', clone, 'show', `${file.commit}:${file.path}`]);
  if (shown?.status !== 0) {
    console.error(
      `Left out ${file.path}: git clone --mirror https://github.com/${file.repository} ${clonePath(clones, file.repository)}`,
    );
    return [];
  }
  const { files, classification } = checkStaged(file.path, shown.stdout);
  const taken = files.find(({ kind }) => kind === 'freeform' || kind === 'handoff');
  return {
    ...file,
    isTaken: taken !== undefined,
    isBlocked: classification !== 'CLEAN',
    answer: taken?.answers?.nextAction ?? undefined,
  };
}

export function handoffs(args: string[]): void {
  const options = { clones: { type: 'string' }, show: { type: 'boolean' } } as const;
  const {
    values,
    positionals: [sample = 'development'],
  } = parseArgs({ args, options, allowPositionals: true });
  const { clones, show } = values;
  if (clones === undefined)
    throw new Error('--clones DIR is needed. It holds a clone of each repository, at OWNER+NAME.');
  const scored = readSample(sample).flatMap((file) => score(file, clones));
  if (scored.length === 0) throw new Error(`No file of the sample "${sample}" was found.`);

  const print = (name: string, files: readonly Scored[], counts: (file: Scored) => boolean, isGood: boolean): void => {
    console.log(`${name}: ${files.filter(counts).length} of ${files.length}`);
    for (const file of show ? files.filter((each) => counts(each) !== isGood) : [])
      console.log(`  ${file.repository} ${file.path} ${JSON.stringify(file.answer?.slice(0, 120) ?? null)}`);
  };
  console.log(`${scored.length} files from ${new Set(scored.map(({ repository }) => repository)).size} repositories`);
  print(
    'Recognised',
    scored.filter(({ isHandoff }) => isHandoff),
    ({ isTaken }) => isTaken,
    true,
  );
  print(
    'Look-alikes taken',
    scored.filter(({ isHandoff }) => !isHandoff),
    ({ isTaken }) => isTaken,
    false,
  );
  print('Blocked', scored, ({ isBlocked }) => isBlocked, false);
  print(
    'Right next action',
    scored.filter(({ next }) => next),
    ({ next = '', answer }) => answer?.includes(next) ?? false,
    true,
  );
}
