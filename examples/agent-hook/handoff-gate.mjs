// After an agent writes a file, this checks it. Exit code 2 sends stderr back to the agent.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @type {(json: string) => { tool_input?: { file_path?: string } }} */
const parseEvent = JSON.parse;

const file = parseEvent(readFileSync(0, 'utf8')).tool_input?.file_path;
if (file) {
  const gate = fileURLToPath(new URL('dist/index.js', import.meta.resolve('handoff-gate/package.json')));
  const args = [gate, 'check', '--discover', '--format', 'json', '--', file];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  // 1: the file fails the gate. 2: the gate could not check, which the agent did not cause.
  if (status !== 0) process.stderr.write(stdout + stderr);
  process.exitCode = status === 0 ? 0 : status === 1 ? 2 : 1;
}
