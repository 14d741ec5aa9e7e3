import { CONFIG_PATH } from '../../model/config.js';
import type { Options } from '../args.js';
import { deliver, refuseToOverwrite } from '../output.js';
import type { Workspace } from '../../workspace/workspace.js';

/** `paths` are the handoffs that the text is about, which `--output` must not replace. */
export async function deliverAbout(
  paths: readonly string[],
  text: string,
  { directory }: Workspace,
  options: Options,
): Promise<void> {
  refuseToOverwrite(
    options,
    [CONFIG_PATH, ...paths].map((path) => directory.absolute(path)),
  );
  await deliver(text, options);
}
