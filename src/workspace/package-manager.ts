// The package manager of the user's project, so that every command that the gate prints works there.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EXEC } from '../model/invocation.js';
import { nearestWith } from '../sources/disk/directory.js';
import { readText } from './read-text.js';

export interface PackageManager {
  readonly name: 'npm' | 'pnpm' | 'yarn' | 'bun';
  /** Runs a program of the project in the current directory, and never downloads one. */
  readonly exec: string;
  /** Installs the project's dependencies. */
  readonly install: string;
  /** Adds a dev dependency from git, at the root of a workspace too. */
  readonly add: string;
  /** The script that it runs after it has installed them. */
  readonly afterInstall: 'prepare' | 'postinstall';
}

const MANAGERS = {
  npm: {
    name: 'npm',
    exec: EXEC.npm,
    install: 'npm ci',
    add: 'npm install --save-dev --allow-git=root',
    afterInstall: 'prepare',
  },
  pnpm: {
    name: 'pnpm',
    exec: EXEC.pnpm,
    install: 'pnpm install',
    add: 'pnpm add --save-dev --ignore-workspace-root-check',
    afterInstall: 'prepare',
  },
  yarn1: {
    name: 'yarn',
    exec: EXEC.yarn1,
    install: 'yarn install',
    add: 'yarn add --dev -W',
    afterInstall: 'prepare',
  },
  yarn: {
    name: 'yarn',
    exec: EXEC.yarn,
    install: 'yarn install',
    add: 'yarn add --dev',
    afterInstall: 'postinstall',
  },
  bun: {
    name: 'bun',
    exec: EXEC.bun,
    install: 'bun install',
    add: 'bun add --dev',
    afterInstall: 'prepare',
  },
} satisfies Record<string, PackageManager>;

/** The first that holds decides. A project that left npm often still has its lock file. */
const SIGNS: readonly (readonly [manager: PackageManager, file: string, holding?: RegExp])[] = [
  [MANAGERS.npm, 'package.json', /"packageManager"\s*:\s*"npm@/],
  [MANAGERS.pnpm, 'package.json', /"packageManager"\s*:\s*"pnpm@/],
  [MANAGERS.yarn1, 'package.json', /"packageManager"\s*:\s*"yarn@1\./],
  [MANAGERS.yarn, 'package.json', /"packageManager"\s*:\s*"yarn@/],
  [MANAGERS.bun, 'package.json', /"packageManager"\s*:\s*"bun@/],
  [MANAGERS.pnpm, 'pnpm-lock.yaml'],
  [MANAGERS.bun, 'bun.lock'],
  [MANAGERS.bun, 'bun.lockb'],
  [MANAGERS.yarn, 'yarn.lock', /^__metadata:/m],
  [MANAGERS.yarn1, 'yarn.lock'],
  [MANAGERS.npm, 'package-lock.json'],
  [MANAGERS.pnpm, 'pnpm-workspace.yaml'],
];

/** A package in a workspace has the manager of the workspace's root. With no sign in the repository, it is npm. */
export function packageManagerOf(directory: string): PackageManager {
  const found = SIGNS.find(([, name, holding]) =>
    holding ? holding.test(readText(join(directory, name)) ?? '') : existsSync(join(directory, name)),
  );
  if (found) return found[0];
  const isTop = existsSync(join(directory, '.git')) || dirname(directory) === directory;
  return isTop ? MANAGERS.npm : packageManagerOf(dirname(directory));
}

export const PROJECT_BIN = 'node_modules/.bin/handoff-gate';
/** Yarn's Plug'n'Play has this file in place of node_modules. */
export const PNP_LOADER = '.pnp.cjs';

/** The nearest directory whose project has installed the gate. */
export const projectWithGate = (from: string): string | undefined =>
  nearestWith(process.versions.pnp ? PNP_LOADER : PROJECT_BIN, from);
