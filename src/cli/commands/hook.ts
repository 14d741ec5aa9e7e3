import type { Args } from '../args.js';

export const hook = async (args: Args): Promise<number> => (await import('../agent-hook.js')).runHook(args);
