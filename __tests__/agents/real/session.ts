// Runs one CLI through one session, and prints what reached the model. It is started inside a network namespace.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { type CliName, cliOf } from './clis.js';
import { serveModel } from './scripted-model.js';

export interface Session {
  name: CliName;
  installedIn: string;
  project: string;
  home: string;
  file: string;
  content: string;
  hasSecondPrompt: boolean;
}

if (Object.keys(networkInterfaces()).join() !== 'lo')
  throw new Error('an agent runs only where loopback is all there is');

const { name, installedIn, project, home, file, content, hasSecondPrompt } = JSON.parse(
  process.argv[2] ?? '',
) as Session;
const { script, write, launch } = cliOf(name);
const turns: string[] = [];
const {
  args,
  first = [],
  again,
  env,
  home: files = {},
} = launch(await serveModel(write(file, content), turns), project);
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
}

async function prompt(more: string[]) {
  const child = spawn(process.execPath, [join(installedIn, script), ...args, ...more], {
    cwd: project,
    env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, ...env },
    stdio: ['ignore', process.stderr, process.stderr],
    timeout: 150_000,
  });
  return ((await once(child, 'exit')) as [number | null])[0];
}

const codes = [await prompt(first), ...(hasSecondPrompt ? [await prompt(again)] : [])];
process.stdout.write(JSON.stringify({ isOk: codes.every((code) => code === 0), turns }), () => process.exit(0));
