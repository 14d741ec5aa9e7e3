import type { LastChange } from '../../../model/last-change.js';
import type { Fault } from '../../../model/rule.js';
import type { ClaimSubject } from '../../../claims/subject.js';
import type { Scanned } from '../../../safety/scan.js';
import type { Answer } from './meaning/steps.js';

export interface FreeformSubject extends Scanned, ClaimSubject {
  /** It is archived, or an older one of a series, and nobody has asked about it by name. */
  readonly isHistory: boolean;
  /** Why all or part of it cannot be read. */
  readonly problem: Fault | undefined;
  readonly nextAction: Answer | undefined;
  /** Undefined in a change that edits it, and without git. */
  readonly lastChange: LastChange | undefined;
}
