import { readArgs } from '../../src/cli/args.js';
import { setUp } from '../../src/cli/commands/init.js';
import { withWorkspace } from '../../src/workspace/workspace.js';
import '../support/in-process.js';
import { BUNDLE, PROJECT, type Scratch } from '../support/scratch.js';

/** What init prints, run from its source as if it were the bundle. It changes directory, so run one at a time. */
export async function init(place: Scratch, ...words: string[]) {
  process.argv[1] = BUNDLE;
  process.chdir(place.root);
  try {
    return await withWorkspace(async (workspace) => {
      let printed = '';
      for await (const line of setUp(workspace, readArgs(words).options)) printed += `${line}\n`;
      return printed;
    });
  } finally {
    process.chdir(PROJECT);
  }
}
