import type { ContextFile, FileReport } from './model/report.js';
export { scenarioCommand, type ScenarioOptions } from './tessl/command.js';
export type { Answers, Check, ContextFile, FileReport, Finding, Report, Scenario, Skipped, TaskSummary, } from './model/report.js';
export type { Classification, Severity } from './model/severity.js';
export { type Outcome, runOnce, type Store, type Stored, type Timing } from './idempotency/run-once.js';
export { memoryStore, type MemoryStoreOptions } from './idempotency/memory-store.js';
export { idempotency, type IdempotencyOptions, type Middleware, type StoredResponse, } from './idempotency/middleware.js';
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
/** Runs the five checks on a packet's text, its bytes, or the parsed packet. */
export declare function validateHandoff(packet: string | Uint8Array | object, options?: HandoffOptions): Promise<FileReport>;
/** Checks a Tasker export's text or bytes. */
export declare function validateTasker(xml: string | Uint8Array, { path, allowCodes }?: TaskerOptions): Promise<FileReport>;
/** The context files among a repository's paths, which use `/` and are relative to its root. */
export declare function findContextFiles(paths: Iterable<string>): ContextFile[];
