import { fence, inertJson } from '../../report/escape.js';
import type { Args } from '../args.js';
import { briefingFor } from '../../handoffs/briefing.js';
import { deliver } from '../output.js';
import { withWorkspace } from '../../workspace/workspace.js';

export async function brief({ options, operands: [path] }: Args): Promise<number> {
  return withWorkspace(async (workspace) => {
    const briefing = await briefingFor(workspace, options, path);
    const shown = options.format === 'markdown' ? `${fence(briefing.text.trimEnd(), 'text')}\n` : briefing.text;
    const text = options.format === 'json' ? inertJson(briefing) : shown;
    await deliver(text, options);
    return 0;
  });
}
