/** How to word a command so that it works when pasted into the user's shell. */
export interface Invocation {
  /** Such as `npx --no handoff-gate`. */
  readonly program: string;
  /** A path as seen from the user's directory. */
  pathFor(path: string): string;
  /** Whether a fixed file has to be staged again. */
  readonly staged: boolean;
}

export const PROJECT_INVOCATION: Invocation = {
  program: 'npx --no handoff-gate',
  pathFor: (path) => path,
  staged: false,
};
