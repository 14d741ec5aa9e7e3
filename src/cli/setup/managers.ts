// lefthook and pre-commit own git's hook, and write it again from their config. So the gate goes in that config.
import { existsSync } from 'node:fs';
import type { Directory } from '../../sources/disk/directory.js';
import { callsGate } from './hook-file.js';
import { guardedCall, type Installation } from './installation.js';
import { type Addition, type Paste, pasteIntoJson, pasteIntoToml, pasteIntoYaml } from './paste.js';
import { projectFile, type ProjectFile } from './step.js';

const lefthookEntry = (installation: Installation): Addition => ({
  keys: ['pre-commit', 'commands'],
  value: { 'handoff-gate': { run: guardedCall(installation, 'check --staged') } },
});

/** The same settings as in .pre-commit-hooks.yaml, which has the reasons. */
function preCommitEntry(installation: Installation): Addition {
  const hook = {
    id: 'handoff-gate',
    name: 'handoff-gate',
    entry: `sh -c '${guardedCall(installation, 'check "$@"').replaceAll("'", `'\\''`)}' --`,
    language: 'system',
    pass_filenames: false,
    always_run: true,
    verbose: true,
    stages: ['pre-commit', 'pre-merge-commit', 'manual'],
  };
  return { keys: ['repos'], value: [{ repo: 'local', hooks: [hook] }] };
}

const LEFTHOOK_FILES = ['lefthook', 'lefthook-local']
  .flatMap((name) => [name, `.${name}`, `.config/${name}`])
  .flatMap((name) => ['yml', 'yaml', 'toml', 'json', 'jsonc'].map((end) => `${name}.${end}`));

const MANAGERS = [
  { name: 'lefthook', files: LEFTHOOK_FILES, entry: lefthookEntry },
  { name: 'pre-commit', files: ['.pre-commit-config.yaml', '.pre-commit-config.yml'], entry: preCommitEntry },
];

function pasteInto(config: ProjectFile, addition: Addition): Paste {
  if (config.path.endsWith('.toml')) return pasteIntoToml(addition);
  return /\.jsonc?$/.test(config.path) ? pasteIntoJson(config, addition) : pasteIntoYaml(config, addition);
}

const PASSES_NAMES =
  '  With --discover it misses deleted files. To check whole commits, take that entry out and run init again.';

/** What to tell the user, if the repository has one of these managers. */
export function adviceForManager(directory: Directory, installation: Installation): string[] | undefined {
  const configs = MANAGERS.flatMap((manager) =>
    manager.files
      .filter((path) => existsSync(directory.absolute(path)))
      .map((path) => ({ manager, config: projectFile(directory, path) })),
  );
  const calling = configs.find(({ config }) => callsGate(config.text ?? ''))?.config;
  if (calling) {
    const isPartial = calling.text?.includes('check --discover');
    return [`Hook: ${calling.path} already calls the gate.`, ...(isPartial ? [PASSES_NAMES] : [])];
  }
  if (!configs[0]) return undefined;
  const { manager, config } = configs[0];
  const { where, lines } = pasteInto(config, manager.entry(installation));
  return [`Hook: paste this into ${config.path}, ${where}:`, '', lines, '', `  Then run: ${manager.name} install`];
}
