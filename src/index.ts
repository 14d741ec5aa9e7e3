#!/usr/bin/env node
import { main } from './cli/main.js';

const args = process.argv.slice(2);

// GITHUB_ACTIONS is also set in `run:` steps and in the hooks that they fire, so only our own inputs tell.
const isAction = args.length === 0 && 'INPUT_COMMENT-KEY' in process.env && 'INPUT_SCOPE' in process.env;

void (isAction ? import('./action/main.js').then(({ runAction }) => runAction()) : main(args));
