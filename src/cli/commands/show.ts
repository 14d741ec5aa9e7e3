import { formatListing, listExport } from '../../formats/tasker/listing/listing.js';
import { readExport } from '../../formats/tasker/read/export.js';
import { GateError } from '../../model/errors.js';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import { isBlob } from '../../model/snapshot.js';
import { openText } from '../../parse/open.js';
import { inert } from '../../report/escape.js';
import { readFile } from '../../sources/disk/directory.js';
import { maskCredentials } from '../../text/credentials.js';
import { lineNumberAt } from '../../text/lines.js';
import { mention } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { deliver, warn } from '../output.js';

export async function show({ options, operands: [path = ''] }: Args): Promise<number> {
  const content = readFile(path, MAX_EXPORT_BYTES);
  const opened = openText(content, MAX_EXPORT_BYTES);
  const data = readExport(opened);
  if (!('problem' in data)) {
    await deliver(inert(formatListing(listExport(data))), options);
    return 0;
  }
  const { ruleId, message, at } = data.problem;
  if (!isBlob(content) || ruleId === 'file/too-large') throw new GateError(`${mention(path)}: ${message}`);
  // As a textconv, failing would stop the whole of git diff, so a broken file is shown as it is.
  const { text } = opened;
  await warn(`handoff-gate: ${mention(path)}:${lineNumberAt(text, at?.start)}: ${message}; showing it as plain text`);
  await deliver(inert(maskCredentials(text).replace(/\r\n?/g, '\n')), options);
  return 0;
}
