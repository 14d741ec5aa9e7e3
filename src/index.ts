#!/usr/bin/env node
import Module from 'node:module';

// Node 22.8 and later keep compiled code between runs, for all that is loaded after this call.
(Module as { enableCompileCache?: () => unknown }).enableCompileCache?.();

const args = process.argv.slice(2);

// GITHUB_ACTIONS is also set in `run:` steps and in the hooks that they fire, so only our own inputs tell.
const isAction = args.length === 0 && 'INPUT_COMMENT-KEY' in process.env && 'INPUT_SCOPE' in process.env;

if (isAction) void import('./action/main.js').then(({ runAction }) => runAction());
else void import('./cli/main.js').then(({ main }) => main(args));
