// The package's importable API. Importing it does nothing.
import { types } from 'node:util';
import { DEFAULTS } from './config/load.js';
import { createSelection } from './config/selection.js';
import { runGate } from './engine/run-gate.js';
import { scanContext } from './formats/context/read/scan.js';
import { formOf } from './formats/handoff/packet/read-packet.js';
import { readExport, suffixFor } from './formats/tasker/read/export.js';
import { CONFIG_PATH, DEFAULT_CONFIG, DEFAULT_MAX_AGE_HOURS } from './model/config.js';
import { GateError } from './model/errors.js';
import type { FormatName } from './model/intent.js';
import { invocationAtRoot } from './model/invocation.js';
import { MAX_EXPORT_BYTES, MAX_PACKET_BYTES } from './model/limits.js';
import type { ContextFile, FileReport } from './model/report.js';
import type { GateRequest } from './model/run.js';
import { openText } from './parse/open.js';
import { singleFileSnapshot } from './sources/memory.js';
import { mention } from './text/phrases.js';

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
export { type Outcome, runOnce, type Store, type Stored, type Timing } from './idempotency/run-once.js';
export { memoryStore, type MemoryStoreOptions } from './idempotency/memory-store.js';
export {
  idempotency,
  type IdempotencyOptions,
  type Middleware,
  type StoredResponse,
} from './idempotency/middleware.js';
export { type RedisClient, redisStore, type RedisStoreOptions } from './idempotency/redis-store.js';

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

interface Circumstances extends Partial<Pick<GateRequest, 'config' | 'now' | 'consumedTokens'>> {
  readonly formats: readonly FormatName[];
}

async function checkAlone(
  path: string,
  bytes: Uint8Array,
  { formats, ...settings }: Circumstances,
): Promise<FileReport> {
  const config = settings.config ?? DEFAULT_CONFIG;
  const { report } = await runGate({
    snapshot: singleFileSnapshot(path, bytes),
    config,
    configPath: CONFIG_PATH,
    // The one glob that a config can have here includes the file.
    selection: createSelection(config, (globs) => () => globs.length > 0),
    consumedTokens: settings.consumedTokens ?? (() => Promise.resolve(new Set())),
    now: settings.now ?? new Date(),
    intent: { subject: 'files', reliedOn: new Set([path]), formats },
    invocation: invocationAtRoot(),
  });
  const [file] = report.files;
  if (!file) throw new GateError(`${mention(path)} cannot be checked: ${report.skipped[0]?.reason ?? ''}`);
  return file;
}

const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? Buffer.from(content) : content;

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
  const bytes = bytesOf(isWritten ? packet : JSON.stringify(packet, null, 2));
  const form = formOf('', openText({ size: bytes.length, bytes }, MAX_PACKET_BYTES).text || '{}');
  const consumed = new Set(consumedTokens);
  return checkAlone(options.path ?? `handoff.${form === 'markdown' ? 'md' : form}`, bytes, {
    formats: ['packet', 'freeform'],
    config: { ...DEFAULT_CONFIG, handoff: { ...DEFAULT_CONFIG.handoff, maxAgeHours } },
    consumedTokens: () => Promise.resolve(consumed),
    now,
  });
}

/** With the suffix that its content needs. */
function nameFor(bytes: Uint8Array): string {
  const data = readExport(openText({ size: bytes.length, bytes }, MAX_EXPORT_BYTES));
  return `export.${('problem' in data ? undefined : suffixFor(data)) ?? 'tsk'}.xml`;
}

/** Checks a Tasker export's text or bytes. */
export async function validateTasker(
  xml: string | Uint8Array,
  { path, allowCodes = [] }: TaskerOptions = {},
): Promise<FileReport> {
  const bytes = bytesOf(xml);
  const config = { ...DEFAULT_CONFIG, tasker: { include: ['**'], allowCodes } };
  return checkAlone(path ?? nameFor(bytes), bytes, { formats: ['tasker'], config });
}

/** The context files among a repository's paths, which use `/` and are relative to its root. */
export function findContextFiles(paths: Iterable<string>): ContextFile[] {
  const unique = new Set(Array.from(paths, (path) => path.replace(/^\.\//, '')));
  return scanContext(
    [...unique].map((path) => ({ path, kind: 'file' })),
    DEFAULTS,
  );
}
