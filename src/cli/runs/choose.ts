// What `check` looks at.
import { GateError } from '../../model/errors.js';
import { BlobReader } from '../../sources/git/blobs.js';
import { stagedSnapshot } from '../../sources/git/snapshot.js';
import type { Args } from '../args.js';
import { discoveredPaths, namedPaths, wholeTree } from './disk.js';
import { commitRange } from './range.js';
import { requireRepository, type Source, type Workspace } from './workspace.js';

/** Refuses options that choose two different things. */
function requireOneChoice({ options: { staged, base, head, all, discover }, operands }: Args): void {
  const choices = {
    '--staged': staged,
    '--base': base !== undefined,
    '--all': all,
    'a path': discover ?? operands.length > 0,
  };
  const chosen = Object.entries(choices).flatMap(([name, isSet]) => (isSet ? name : []));
  if (chosen.length > 1) throw new GateError(`${chosen.join(' and ')} cannot be used together`);
  if (head !== undefined && base === undefined) throw new GateError('--head needs --base');
}

export async function withChosenSource<T>(
  workspace: Workspace,
  args: Args,
  use: (source: Source) => Promise<T>,
): Promise<T> {
  requireOneChoice(args);
  const { options, operands } = args;
  if (options.all) return use(await wholeTree(workspace));
  if (options.discover) return use(await discoveredPaths(workspace, operands));
  if (operands.length > 0) return use(await namedPaths(workspace, operands));
  const blobs = new BlobReader(requireRepository(workspace, 'to check files on disk, name them or use check --all'));
  try {
    if (options.base !== undefined) return await use(await commitRange(blobs, options));
    return await use({ snapshot: await stagedSnapshot(blobs), intent: { subject: 'commit' } });
  } finally {
    blobs.close();
  }
}
