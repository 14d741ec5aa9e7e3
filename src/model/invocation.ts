/** How to word a command so that it works when pasted into the user's shell. */
export interface Invocation {
  /** Such as `npx --no handoff-gate`. */
  readonly program: string;
  /** A path as seen from the user's directory. */
  pathFor(path: string): string;
  /** Whether a fixed file has to be staged again. */
  readonly staged: boolean;
}

/** How each package manager runs a program that the project has installed, without ever downloading one. */
export const EXEC = {
  npm: 'npx --no',
  pnpm: 'pnpm exec',
  // Yarn 1 changes to the package's directory for `run`, and without `--` takes the gate's options for its own.
  yarn1: 'yarn -s exec --',
  yarn: 'yarn run -T',
  bun: 'bun x --no-install',
};

/** For a reader who will run the command later, at the root of their own clone. */
export const invocationAtRoot = (exec = EXEC.npm): Invocation => ({
  program: `${exec} handoff-gate`,
  pathFor: (path) => path,
  staged: false,
});
