// Runs the real bundle on a copy of examples/. It is JavaScript so that it needs no install.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {(path: string) => string} */
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// The packets have fixed times, so the demo has a fixed clock.
const NOW = '--now 2026-03-10T12:00:00Z';

/** @type {[command: string, exitCode?: number][]} */
const STEPS = [
  ['handoff-gate context'],
  [`handoff-gate brief HANDOFF.md ${NOW}`],
  // What the hook says of a commit that moves a file, renames a function, raises Node's version and changes a limit.
  ['git mv db/schema.sql db/tables.sql'],
  ['git apply --index change.patch'],
  [`handoff-gate check --staged ${NOW}`],
  [`handoff-gate check --fix ${NOW}`],
  ['git --no-pager diff --unified=0'],
  [`handoff-gate check good.handoff.json ${NOW}`],
  [`handoff-gate check bad.handoff.json ${NOW}`, 1],
  ['handoff-gate check good.tsk.xml'],
  ['handoff-gate show good.tsk.xml'],
  ['handoff-gate check bad.tsk.xml', 1],
  ['handoff-gate explain Flash'],
  ['handoff-gate scenario --repo acme/web-app --commits a1b2c3d,e4f5a6b --workspace main-ws'],
];

const cwd = mkdtempSync(join(tmpdir(), 'handoff-gate-demo-'));

// None of the user's git settings, such as hooks or signing, applies to the demo's repository.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: join(cwd, 'no-config'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: '2026-03-10T10:00:00Z',
};

/** @type {(command: string, expected?: number) => void} */
function run(command, expected = 0) {
  const [name, ...args] = command.split(' ');
  const [program, ...before] = name === 'git' ? [name] : [process.execPath, inProject('dist/index.js')];
  const { status } = spawnSync(program, [...before, ...args], { cwd, env, stdio: ['ignore', 1, 1] });
  if (status !== expected) throw new Error(`${command} should exit with ${expected}, and gave ${String(status)}.`);
}

try {
  for (const folder of ['web-app', 'handoffs', 'tasker'])
    cpSync(inProject(`examples/${folder}`), cwd, { recursive: true });
  cpSync(inProject('examples/change.patch'), join(cwd, 'change.patch'));
  run('git init --quiet');
  run('git add --all');
  run('git -c user.name=demo -c user.email=demo@example.com commit --quiet --message=Start');
  for (const [command, expected] of STEPS) {
    console.log(`\n${'─'.repeat(80)}\n$ ${command}\n`);
    run(command, expected);
  }
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
