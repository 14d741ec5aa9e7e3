// When files came and went. History is read only as far back as a question needs.
import type { Step } from '../model/past.js';
import type { Run } from '../model/run.js';
import { oncePer } from '../text/lazy.js';
import { ancestorsOf } from '../text/paths.js';

export interface Removal {
  readonly path: string;
  readonly step: Step;
  /** The files that the step removed: the path itself, or those in the directory. */
  readonly files: readonly string[];
  /** What was written fits other removed paths as well, so the new name of this one is no safe fix. */
  readonly isOneOfSeveral?: boolean;
}

class Timeline {
  /** Those read so far, newest first. */
  readonly steps: Step[] = [];
  /** Among those steps, the newest removal of each file, and of a file in each directory. */
  readonly removals = new Map<string, Removal & { files: string[] }>();
  private readonly additions = new Map<string, Step>();

  constructor(private readonly unread: AsyncIterator<Step>) {}

  /** Reads back to the newest step that added the file. */
  async additionOf(path: string): Promise<Step | undefined> {
    while (!this.additions.has(path)) {
      const next = await this.unread.next();
      if (next.done) break;
      this.record(next.value);
    }
    return this.additions.get(path);
  }

  private record(step: Step): void {
    this.steps.push(step);
    for (const path of step.added) if (!this.additions.has(path)) this.additions.set(path, step);
    for (const file of step.removed) {
      for (const path of [file, ...ancestorsOf(file)]) {
        const removal = this.removals.get(path) ?? { path, step, files: [] };
        this.removals.set(path, removal);
        if (removal.step === step) removal.files.push(file);
      }
    }
  }
}

export const timelineOf = oncePer(({ repo }: Run) => new Timeline(repo.steps()));
