import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Installs one version of a package outside the project, once, and gives its node_modules. No install script runs. */
export function npmTool(spec: string) {
  const prefix = join(tmpdir(), 'handoff-gate-tools', spec.replaceAll('/', '+'));
  mkdirSync(prefix, { recursive: true });
  if (!existsSync(join(prefix, 'package-lock.json')))
    execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', spec]);
  return join(prefix, 'node_modules');
}
