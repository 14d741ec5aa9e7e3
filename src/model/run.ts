import type { Settings } from './config.js';
import type { Handoff } from './handoff.js';
import type { History } from './history.js';
import type { Intent } from './intent.js';
import type { Invocation } from './invocation.js';
import type { LastChanges } from './last-change.js';
import type { Repo } from './repo.js';
import type { Report } from './report.js';
import type { Clone, Snapshot } from './snapshot.js';

/** Everything that goes into a verdict. All I/O is behind these interfaces. */
export interface GateRequest extends Settings {
  readonly snapshot: Snapshot;
  /** Of a pull request's test merge, the same state seen as a change to its head. */
  readonly otherSide?: Snapshot['otherSide'];
  readonly history?: History;
  /** Only where the files are those on disk. */
  readonly lastChanges?: LastChanges;
  readonly clone?: Clone;
  readonly now: Date;
  readonly intent: Intent;
  readonly invocation: Invocation;
  readonly onFile?: () => void;
}

/** A request as formats and rules see it. */
export interface Run extends Settings, Pick<GateRequest, 'now' | 'intent' | 'invocation' | 'onFile'> {
  readonly repo: Repo;
  /** Tells the user what was left out. A note that is given twice is shown once. */
  note(text: string): void;
}

export interface Verdict {
  readonly report: Report;
  /** Empty unless the intent asks for them. A file that could not be read has none. */
  readonly handoffs: readonly Handoff[];
}
