#!/usr/bin/env node
import { keepCompiledCode } from './cli/compile-cache.js';

const args = process.argv.slice(2);

// GITHUB_ACTIONS is also set in `run:` steps and in the hooks that they fire, so only our own inputs tell.
const isAction = args.length === 0 && 'INPUT_COMMENT-KEY' in process.env && 'INPUT_SCOPE' in process.env;

if (isAction) {
  void import('./action/main.js').then(({ runAction }) => runAction());
} else {
  keepCompiledCode();
  void import('./cli/main.js').then(({ main }) => main(args));
}
