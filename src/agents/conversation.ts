// What the hooks remember of one conversation. It is kept in git's directory, which no commit or status shows.
import { rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GateError } from '../model/errors.js';
import type { Finding } from '../model/report.js';
import { namesIn } from '../sources/disk/directory.js';
import { replaceFile } from '../sources/disk/write.js';
import type { Repository } from '../sources/git/repository.js';
import { sha256 } from '../text/hash.js';
import { isRecord, tryParseJson } from '../text/values.js';
import type { Bookmark } from './own-commits.js';
import { readText } from '../workspace/read-text.js';

export interface PlacedFinding extends Finding {
  readonly path: string;
}

const KEPT_MS = 30 * 86_400_000;

/** The same while the fault is the same, though its line moves, a packet gets older or a count changes. */
function fingerprint({ path, rule, category, message, excerpt }: PlacedFinding): string {
  const wording = message.replace(/\d+/g, '');
  const marked = excerpt?.text.slice(excerpt.start, excerpt.start + excerpt.length);
  // A claim's message changes with the state of the work, and a line may be in doubt for more than one word.
  const ofClaim = category === 'reread' ? excerpt?.text : marked;
  const subject = category === undefined ? [wording, marked] : (ofClaim ?? message);
  return sha256(JSON.stringify([path, rule, subject])).slice(0, 16);
}

function readRecord(file: string): Record<string, unknown> {
  const stored = tryParseJson(readText(file) ?? '');
  return isRecord(stored) ? stored : {};
}

export class Conversation {
  /** Where the reflog stood when it began. */
  start: Bookmark | undefined;
  /** The last stop sent the agent back, so the next one ends the same turn. */
  isSentBack: boolean;
  private readonly heard: Set<unknown>;
  private readonly file: string | undefined;

  /** Without an id, or with a damaged record, it starts with nothing remembered. */
  constructor({ commonDirectory }: Repository, id: string | undefined) {
    this.file = id && join(commonDirectory, 'handoff-gate', 'conversations', `${sha256(id)}.json`);
    const { start, isSentBack, heard } = this.file ? readRecord(this.file) : {};
    this.start = isRecord(start) ? { entry: String(start.entry), seconds: Number(start.seconds) } : undefined;
    this.isSentBack = isSentBack === true;
    this.heard = new Set(Array.isArray(heard) ? heard : []);
  }

  hasHeard(finding: PlacedFinding): boolean {
    return this.heard.has(fingerprint(finding));
  }

  hear(findings: readonly PlacedFinding[]): void {
    for (const finding of findings) this.heard.add(fingerprint(finding));
  }

  /** False if it cannot be remembered, as in a read-only repository. The hooks still answer there. */
  save(): boolean {
    const { file, start, isSentBack, heard } = this;
    if (!file) return false;
    try {
      replaceFile(file, JSON.stringify({ start, isSentBack, heard: [...heard] }));
    } catch (error) {
      if (error instanceof GateError) return false;
      throw error;
    }
    removeOldRecords(dirname(file));
    return true;
  }
}

function removeOldRecords(directory: string): void {
  for (const file of namesIn(directory).map((name) => join(directory, name))) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > KEPT_MS) rmSync(file, { force: true });
  }
}
