// The tools that the gate is timed against. They are installed beside the repositories, and never in the project.
import { writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { type Command, ENV, run } from '../scratch.js';

const PACKAGES = ['lint-staged@16', 'ajv-cli@5', '@yawlabs/ctxlint@0.14.1'];

/** Returns the directory of their commands. */
export function installPeers(home: string): string {
  run({ cwd: home, argv: ['npm', 'install', '--ignore-scripts', '--prefix', '.', ...PACKAGES], env: process.env });
  return join(home, 'node_modules/.bin');
}

export function lintStaged(bin: string, cwd: string): Command {
  const config = join(cwd, '.git/lint-staged.mjs');
  const ajv = `ajv validate --allow-union-types -s ${JSON.stringify(resolve('schemas/handoff.schema.json'))} -d "work/*.handoff.json"`;
  writeFileSync(
    config,
    `export default { '*.handoff.json': () => ${JSON.stringify(ajv)}, '*.tsk.xml': 'xmllint --noout' };`,
  );
  return {
    cwd,
    argv: [process.execPath, join(bin, 'lint-staged'), '--config', config],
    env: { ...ENV, PATH: bin + delimiter + (ENV.PATH ?? '') },
  };
}

export const ctxlint = (bin: string, cwd: string): Command => ({
  cwd,
  argv: [process.execPath, join(bin, 'ctxlint'), '--checks', 'paths,commands'],
});
