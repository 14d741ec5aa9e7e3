// Git does not copy hooks to a clone, but a package manager runs a script of the project after every install.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Directory, isOutside, relativePath } from '../../sources/disk/directory.js';
import { siblingOf } from '../../text/paths.js';
import { type HookPlan, huskyArguments } from './git-hook.js';
import { dependencyIn, type Installation } from './installation.js';
import { JsonFile } from './json-file.js';
import { type SetupStep, textIfReadable } from './plan.js';

const OWN_SCRIPT = 'handoff-gate init';
const INSTALL_SCRIPTS = ['prepare', 'postinstall'];

/** Whether init was started by such a script. */
export const isInstalling = (): boolean => INSTALL_SCRIPTS.includes(process.env.npm_lifecycle_event ?? '');

/** `command` counts as there if a script that an install runs has `mark` in it. */
function addToInstall({ manifest, manager }: Installation, command: string, mark: string): SetupStep {
  const json = new JsonFile(manifest);
  const name = manager.afterInstall;
  const script = (key: string): string => String(json.find(['scripts', key], 'string')?.value ?? '');
  if ([name, 'postinstall'].some((key) => script(key).includes(mark))) return {};
  // A published package's postinstall script would also run for those who depend on it.
  if (name === 'postinstall' && !/"private"\s*:\s*true/.test(json.text)) {
    return { notes: [`Team: ${manager.name} runs no prepare script, so each clone runs: ${manager.exec} ${command}`] };
  }
  // An install without dev dependencies has no such command, and must still succeed.
  const [earlier, own] = [script(name).trim().replace(/;$/, ''), `${command} || exit 0`];
  json.set(['scripts', name], earlier ? `${earlier} && (${own})` : own);
  const done = `Team: the ${name} script in ${manifest.path} gives each clone the hook on ${manager.install}`;
  return { change: manifest.changeTo(json.text, done) };
}

function throughHusky(directory: Directory, installation: Installation): SetupStep {
  const { manifest } = installation;
  const isAtRoot = manifest.path === 'package.json' && existsSync(directory.absolute('.husky'));
  if (isAtRoot && dependencyIn(manifest, 'husky') !== undefined) {
    return addToInstall(installation, `husky${huskyArguments(installation)}`, 'husky');
  }
  const isStarted = /"(?:prepare|postinstall)"\s*:.*husky/.test(manifest.text ?? '');
  return isStarted ? {} : { notes: [`Team: no script in ${manifest.path} starts husky, so each clone has to.`] };
}

export function planForTeammates(
  directory: Directory,
  installation: Installation,
  runBy: HookPlan['runBy'],
): SetupStep {
  const { project, manifest, manager } = installation;
  if (runBy === 'other' || manifest.text === undefined) return {};
  if (runBy === 'husky') return throughHusky(directory, installation);
  if (project ?? dependencyIn(manifest, 'handoff-gate')) return addToInstall(installation, OWN_SCRIPT, OWN_SCRIPT);
  if (installation.cached) return {};
  const step = 'install handoff-gate in the project and run init again';
  return { notes: [`Team: to give each clone the hook on ${manager.install}, ${step}.`] };
}

const FROM_DISK = /^(?:(?:git\+)?file:|link:|portal:|(?=[./]))/;
const FROM_GIT = /^(?:git[+:@]|(?:github|gitlab|bitbucket):|\w[\w-]*\/[\w.-]+(?:#|$)|https:.*\.git(?:#|$))/;

/** Says if a teammate's install cannot fetch the gate from where package.json says it is. */
export function checkSource(directory: Directory, { manifest, manager }: Installation): SetupStep {
  const source = dependencyIn(manifest, 'handoff-gate') ?? '';
  if (FROM_DISK.test(source)) {
    const target = resolve(dirname(directory.absolute(manifest.path)), source.replace(FROM_DISK, ''));
    const isShared = !/^(?:git\+|(?:file:)?\/)/.test(source) && !isOutside(relativePath(directory.root, target));
    const notes = [
      `Team: ${manifest.path} takes handoff-gate from a path on this machine, so ${manager.install} fails on any other.`,
      '  Before you push, install it from a git host, or from a tarball that you commit.',
    ];
    return isShared ? {} : { notes };
  }
  if (manager.name !== 'npm' || !FROM_GIT.test(source)) return {};
  const npmrc = siblingOf(manifest.path, '.npmrc');
  if (/^\s*allow-git\s*=\s*["']?(?:root|all)\b/m.test(textIfReadable(directory, npmrc))) return {};
  return { notes: [`Team: npm 12 refuses a git dependency. For npm ci to work, put allow-git=root in ${npmrc}.`] };
}
