// Whether a teammate's npm ci can fetch the gate from where package.json says it is.
import { dirname, resolve } from 'node:path';
import { type Directory, isOutside, relativePath } from '../../sources/disk/directory.js';
import { siblingOf } from '../../text/paths.js';
import type { Installation } from './installation.js';
import { projectFile, type Step, textIfReadable } from './step.js';
import { dependencyIn } from './teammates.js';

const FROM_GIT = /^(?:git[+:@]|(?:github|gitlab|bitbucket):|\w[\w-]*\/[\w.-]+(?:#|$)|https:.*\.git(?:#|$))/;

export function checkSource(directory: Directory, { project }: Installation): Step {
  const manifest = projectFile(directory, project?.manifest ?? 'package.json');
  const source = dependencyIn(manifest, 'handoff-gate') ?? '';
  if (source.startsWith('file:') || source.startsWith('git+file:')) {
    const target = resolve(dirname(directory.absolute(manifest.path)), source.replace(/^(?:git\+)?file:/, ''));
    const isShared = source.startsWith('file:') && !isOutside(relativePath(directory.root, target));
    const notes = [
      `Team: ${manifest.path} takes handoff-gate from a path on this machine, so npm ci fails on any other.`,
      '  Before you push, install it from a git host, or from a tarball that you commit.',
    ];
    return isShared ? {} : { notes };
  }
  if (!FROM_GIT.test(source)) return {};
  const npmrc = siblingOf(manifest.path, '.npmrc');
  if (/^\s*allow-git\s*=\s*["']?(?:root|all)\b/m.test(textIfReadable(directory, npmrc))) return {};
  return { notes: [`Team: npm 12 refuses a git dependency. For npm ci to work, put allow-git=root in ${npmrc}.`] };
}
