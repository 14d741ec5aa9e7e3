import type { ClaimSubject } from '../../../claims/subject.js';
import type { Scanned } from '../../../safety/scan.js';
import type { Packet } from '../packet/packet.js';
import type { TokenUse } from '../receipts/token-use.js';

/** A packet, as its rules see it. */
export interface PacketSubject extends Scanned, ClaimSubject {
  readonly packet: Packet;
  /** What the receipts say of its token. Undefined if that is not consumed. */
  readonly use: TokenUse | undefined;
  /** It is unchanged since it was resumed, and nobody is offering it again. */
  readonly isHistory: boolean;
  /** It passed when it was resumed, so a stricter release does not fail it afterwards. */
  readonly hasPassed: boolean;
  /** The change put something else in a packet's place. */
  readonly isOverwritten: boolean;
}
