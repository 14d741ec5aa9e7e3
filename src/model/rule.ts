import type { Severity } from './severity.js';

type Files = Readonly<Record<string, string | Uint8Array>>;

/** A small change to a repository. The tests stage each one and run the real command on it. */
export interface Example {
  /** The part that matters, as `explain` and the docs print it. */
  readonly shown: string;
  readonly files: Files;
  /** Committed before the change. */
  readonly before?: Files;
  readonly deleted?: readonly string[];
  readonly symlinks?: Readonly<Record<string, string>>;
  /** On disk but not staged. */
  readonly unstaged?: Files;
}

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  /** For the warning that a change could otherwise use to hide itself. */
  readonly cannotBeLowered?: true;
  /** Why the rule exists. */
  readonly reason: string;
  /** One sentence that says how to mend it. `{file}` stands for the path. */
  readonly recovery: string;
  /** The handoff-gate arguments, before the path, that finish the recovery. */
  readonly command?: string;
  /** Functions, so that a run builds none of them. */
  readonly bad: () => Example;
  readonly good: () => Example;
}

/** An example of one file, shown whole unless `shown` describes it. */
export function fileExample(path: string, content: string, shown = `${path}\n${content.trimEnd()}`): Example {
  return { shown, files: { [path]: content } };
}
