export const MIB = 2 ** 20;
export const MAX_PACKET_BYTES = MIB;
export const MAX_EXPORT_BYTES = 50 * MIB;
/** A device's export of 50 MiB has about 1.2 million. Each takes some 100 bytes of memory. */
export const MAX_ELEMENTS = 2_000_000;
/** An export's actions, tasks and the like, which take far more. 50 MiB from a device has about 95,000. */
export const MAX_PARTS = 300_000;
export const MAX_DEPTH = 200;
/** For the config, context files and receipts. */
export const MAX_TEXT_BYTES = MIB;
/** A file that is too large for its format is still searched for keys, up to this size. */
export const MAX_SCANNED_BYTES = 50 * MIB;
export const MAX_TOKEN_LIST_BYTES = 50 * MIB;
/** The findings of one file that get an excerpt, and that the text report prints. */
export const DETAILED_FINDINGS = 30;
/** What one rule reports for one file. The last finding says how many more there were. */
export const FINDINGS_PER_RULE = 25;
