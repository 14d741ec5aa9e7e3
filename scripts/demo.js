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

/** @type {[command: string, exitCode: number][]} */
const STEPS = [
  [`check good.handoff.json ${NOW}`, 0],
  [`check bad.handoff.json ${NOW}`, 1],
  ['check good.tsk.xml', 0],
  ['show good.tsk.xml', 0],
  ['check bad.tsk.xml', 1],
  ['context', 0],
  ['scenario --repo acme/web-app --commits a1b2c3d,e4f5a6b --workspace main-ws', 0],
];

const cwd = mkdtempSync(join(tmpdir(), 'handoff-gate-demo-'));
try {
  for (const folder of ['web-app', 'handoffs', 'tasker'])
    cpSync(inProject(`examples/${folder}`), cwd, { recursive: true });
  for (const [command, expected] of STEPS) {
    console.log(`\n${'─'.repeat(80)}\n$ handoff-gate ${command}\n`);
    const { status } = spawnSync(process.execPath, [inProject('dist/index.js'), ...command.split(' ')], {
      cwd,
      stdio: ['ignore', 1, 1],
    });
    if (status === expected) continue;
    console.error(`The demo expected exit code ${expected}, and got ${String(status)}.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
