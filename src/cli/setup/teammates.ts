// Git does not copy hooks to a clone, but npm runs a project's prepare script after every install.
import { existsSync } from 'node:fs';
import type { Directory } from '../../sources/disk/directory.js';
import { isRecord, tryParseJson } from '../../text/values.js';
import type { HookPlan } from './git-hook.js';
import type { Installation } from './installation.js';
import { JsonFile } from './json-file.js';
import { projectFile, type ProjectFile, type Step } from './step.js';

const OWN_SCRIPT = 'handoff-gate init';

/** Whether init was started by a prepare script. */
export const isInstalling = (): boolean => process.env.npm_lifecycle_event === 'prepare';

/** The version or address that a package.json asks for. */
export function dependencyIn({ text = '' }: ProjectFile, name: string): string | undefined {
  const manifest = tryParseJson(text);
  const lists = isRecord(manifest) ? [manifest.devDependencies, manifest.dependencies].filter(isRecord) : [];
  return lists.map((list) => list[name]).find((spec) => typeof spec === 'string');
}

/** `command` counts as there if a script that an install runs has `mark` in it. */
function addToPrepare(file: ProjectFile, command: string, mark: string): Step {
  const json = new JsonFile(file);
  const script = (name: string): string => String(json.find(['scripts', name], 'string')?.value ?? '');
  if (['prepare', 'postinstall'].some((name) => script(name).includes(mark))) return {};
  // An install without dev dependencies has no such command, and must still succeed.
  const [earlier, own] = [script('prepare').trim().replace(/;$/, ''), `${command} || exit 0`];
  json.set(['scripts', 'prepare'], earlier ? `${earlier} && (${own})` : own);
  const done = `Team: the prepare script in ${file.path} gives each clone the hook on npm ci; commit it.`;
  return { change: file.changeTo(json.text, done) };
}

function throughHusky(directory: Directory, manifest: ProjectFile): Step {
  const version = dependencyIn(manifest, 'husky');
  if (version !== undefined && manifest.path === 'package.json' && existsSync(directory.absolute('.husky'))) {
    return addToPrepare(manifest, /^\D*[5-8]\b/.test(version) ? 'husky install' : 'husky', 'husky');
  }
  const isStarted = /"(?:prepare|postinstall)"\s*:.*husky/.test(manifest.text ?? '');
  return isStarted ? {} : { notes: [`Team: no script in ${manifest.path} starts husky, so each clone has to.`] };
}

export function planForTeammates(directory: Directory, { project }: Installation, runBy: HookPlan['runBy']): Step {
  const manifest = projectFile(directory, project?.manifest ?? 'package.json');
  if (runBy === 'other' || manifest.text === undefined) return {};
  if (runBy === 'husky') return throughHusky(directory, manifest);
  if (project ?? dependencyIn(manifest, 'handoff-gate')) return addToPrepare(manifest, OWN_SCRIPT, OWN_SCRIPT);
  return {
    notes: ['Team: to give each clone the hook on npm ci, install handoff-gate in the project and run init again.'],
  };
}
