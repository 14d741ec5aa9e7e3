// The package's importable API. Importing it does nothing.
import { types } from 'node:util';
import { scanContext } from './formats/context/read/scan.js';
import { assess } from './engine/assess.js';
import { DEFAULT_CONFIG, DEFAULT_MAX_AGE_HOURS } from './model/config.js';
import { MAX_EXPORT_BYTES, MAX_PACKET_BYTES } from './model/limits.js';
import { type Opened, openText } from './parse/open.js';
import type { FileOutcome } from './model/legacy.js';
import { PROJECT_INVOCATION } from './engine/recovery.js';
import type { ContextFile, FileReport } from './model/report.js';
import { select } from './config/selection.js';
import { formOf } from './formats/handoff/read/document.js';
import { readPacket, tokenIn } from './formats/handoff/read/recognise.js';
import { validatePacket } from './formats/handoff/validate.js';

export { scenarioCommand, type ScenarioOptions } from './tessl/command.js';
export type {
  Answers,
  Check,
  ContextFile,
  FileReport,
  Finding,
  Report,
  Scenario,
  Skipped,
  TaskSummary,
} from './model/report.js';
export type { Classification, Severity } from './model/severity.js';
export { type Outcome, runOnce, type Store, type Stored, type Timing } from './idempotency/engine.js';
export { memoryStore, type MemoryStoreOptions } from './idempotency/memory-store.js';
export {
  idempotency,
  type IdempotencyOptions,
  type Middleware,
  type StoredResponse,
} from './idempotency/middleware.js';

export interface HandoffOptions {
  readonly now?: Date;
  readonly maxAgeHours?: number;
  readonly consumedTokens?: Iterable<string>;
  /** Names the packet in the result. Its extension picks the form of a text; without it, the content does. */
  readonly path?: string;
}

export interface TaskerOptions {
  /** With it, the suffix is checked against the content. */
  readonly path?: string;
  readonly allowCodes?: readonly number[];
}

function open(content: string | Uint8Array, maxBytes: number): Opened {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return openText({ size: bytes.length, bytes }, maxBytes);
}

const toReport = async (outcome: FileOutcome): Promise<FileReport> =>
  assess(outcome, await select(DEFAULT_CONFIG), PROJECT_INVOCATION);

/** Runs the five checks on a packet's text, its bytes, or the parsed packet. */
export async function validateHandoff(
  packet: string | Uint8Array | object,
  options: HandoffOptions = {},
): Promise<FileReport> {
  const { now = new Date(), maxAgeHours = DEFAULT_MAX_AGE_HOURS, consumedTokens = [] } = options;
  if (!types.isDate(now) || Number.isNaN(now.getTime())) throw new RangeError('now must be a valid Date');
  // A string is iterable too, and would be read as one token for each character.
  if (typeof consumedTokens === 'string')
    throw new TypeError('consumedTokens must be a list of tokens, not one string');
  if (!(maxAgeHours > 0)) throw new RangeError('maxAgeHours must be a positive number');
  const isWritten = typeof packet === 'string' || packet instanceof Uint8Array;
  const opened = open(isWritten ? packet : JSON.stringify(packet, null, 2), MAX_PACKET_BYTES);
  const form = isWritten && 'text' in opened ? formOf(options.path ?? '', opened.text) : 'json';
  const name = `handoff.${form === 'markdown' ? 'md' : form}`;
  const reading = await readPacket(name, opened);
  const token = tokenIn(reading);
  const consumption = token && new Set(consumedTokens).has(token) ? 'listed' : undefined;
  return toReport(validatePacket(reading, { path: options.path ?? name, named: true, consumption, now, maxAgeHours }));
}

/** Checks a Tasker export's text or bytes. */
export async function validateTasker(
  xml: string | Uint8Array,
  { path, allowCodes = [] }: TaskerOptions = {},
): Promise<FileReport> {
  const { validateExport } = await import('./formats/tasker/validate.js');
  return toReport(validateExport(path, open(xml, MAX_EXPORT_BYTES), allowCodes));
}

/** The context files among a repository's paths, which use `/` and are relative to its root. */
export function findContextFiles(paths: Iterable<string>): ContextFile[] {
  const unique = new Set(Array.from(paths, (path) => path.replace(/^\.\//, '')));
  return scanContext([...unique].map((path) => ({ path, kind: 'file' })));
}
