// lefthook and pre-commit own git's hook, and write it again from their config. So the gate goes in that config.
import { existsSync } from 'node:fs';
import type { Directory } from '../../sources/disk/directory.js';
import { callsGate } from './hook-file.js';
import { guardedCall, type Installation, toolCommand } from './installation.js';
import { type Addition, type Paste, pasteIntoJson, pasteIntoToml, pasteIntoYaml } from './paste.js';
import { projectFile, type ProjectFile } from './plan.js';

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
  { name: 'lefthook', files: LEFTHOOK_FILES, entry: lefthookEntry, call: /^[^#\n]*lefthook/m },
  {
    name: 'pre-commit',
    files: ['.pre-commit-config.yaml', '.pre-commit-config.yml'],
    entry: preCommitEntry,
    call: /^[^#\n]*pre[-_]commit (?:run|hook-impl)|hook-impl/m,
  },
];

function pasteInto(config: ProjectFile, addition: Addition): Paste {
  if (config.path.endsWith('.toml')) return pasteIntoToml(addition);
  return /\.jsonc?$/.test(config.path) ? pasteIntoJson(config, addition) : pasteIntoYaml(config, addition);
}

/**
 * What to tell the user, if git runs one of these managers or can be made to. `redirectedHook` is the hook that
 * core.hooksPath leads to. The managers refuse to install themselves there, so they count only if it calls them.
 */
export function adviceForManager(
  directory: Directory,
  installation: Installation,
  redirectedHook: string | undefined,
): string[] | undefined {
  const configs = MANAGERS.filter(({ call }) => redirectedHook === undefined || call.test(redirectedHook)).flatMap(
    (manager) =>
      manager.files
        .filter((path) => existsSync(directory.absolute(path)))
        .map((path) => ({ manager, config: projectFile(directory, path) })),
  );
  const calling = configs.find(({ config }) => callsGate(config.text ?? ''));
  if (calling) return [`Hook: ${calling.config.path} already calls the gate.`];
  if (!configs[0]) return undefined;
  const { manager, config } = configs[0];
  const { where, lines } = pasteInto(config, manager.entry(installation));
  const install =
    redirectedHook === undefined ? [`  Then run: ${toolCommand(installation, manager.name)} install`] : [];
  return [`Hook: paste this into ${config.path}, ${where}:`, '', lines, '', ...install];
}
