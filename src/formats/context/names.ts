import type { Checker } from '../../model/format.js';

/** Files with a dot directory or an agent's name, in any case. Misnamed files matter here too. */
const WORTH_A_LOOK =
  /(?:^|\/)(?:\.[\w-]+\/|\.\w*(?:rules|hints)|(?:agents?|claude|gemini|qwen|warp|crush)(?:\.\w+)?\.md$)/i;

export const contextChecker: Checker = {
  async check(run, targets) {
    const { snapshot, config } = run;
    const isRelevant =
      snapshot.deleted.length > 0 ||
      config.context.include.length > 0 ||
      targets.some(
        ({ path, kind }) => kind === 'symlink' || (WORTH_A_LOOK.test(path) && !path.startsWith('.github/workflows/')),
      );
    return isRelevant ? (await import('./format.js')).checkHealth(run, targets) : [];
  },
  rules: async () => Object.values((await import('./rules/examples.js')).CONTEXT_RULES),
};
