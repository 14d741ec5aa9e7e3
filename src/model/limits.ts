export const MIB = 2 ** 20;
export const MAX_PACKET_BYTES = MIB;
export const MAX_EXPORT_BYTES = 50 * MIB;
export const MAX_DEPTH = 200;
/** For the config, context files and receipts. */
export const MAX_TEXT_BYTES = MIB;
export const MAX_TOKEN_LIST_BYTES = 50 * MIB;
/** The findings of one file that get an excerpt, and that the text report prints. */
export const DETAILED_FINDINGS = 30;
