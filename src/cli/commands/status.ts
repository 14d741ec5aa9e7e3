import { inertJson } from '../../report/escape.js';
import { statusData, statusMarkdown, statusText } from '../../report/status.js';
import type { Args } from '../args.js';
import { listHandoffs } from '../../handoffs/status.js';
import { deliver } from '../output.js';
import { withWorkspace, presentTime } from '../../workspace/workspace.js';

export async function status({ options }: Args): Promise<number> {
  return withWorkspace(async (workspace) => {
    const listing = await listHandoffs(workspace, options);
    const table = options.format === 'markdown' ? statusMarkdown : statusText;
    const text =
      options.format === 'json' ? inertJson(statusData(listing)) : table(listing, await presentTime(options));
    await deliver(text, options);
    return 0;
  });
}
