import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { GateError } from '../../model/errors.js';
import { MIB } from '../../model/limits.js';
import { type Content, PEEK_BYTES } from '../../model/snapshot.js';
import { gitComplaint, type Place, startFailure, startGit } from './process.js';

interface Request {
  readonly name: string;
  readonly maxBytes: number;
  resolve(content: Content): void;
  reject(error: Error): void;
}

/** The object that is coming through the pipe. */
interface Incoming {
  readonly size: number;
  readonly isBlob: boolean;
  readonly bytes: Buffer;
  received: number;
}

/** Past this, starting git again is faster than letting an unwanted object drain. */
const MAX_DRAINED_BYTES = 2 * MIB;
const NEWLINE = 0x0a;

/** Reads any number of objects through one `git cat-file --batch`. */
export class BlobReader {
  private child: ChildProcessWithoutNullStreams | undefined;
  private readonly queue: Request[] = [];
  private header = '';
  private incoming: Incoming | undefined;

  constructor(private readonly place: Place) {}

  /** A name is an object id, or `REVISION:path`. */
  read(requests: readonly { readonly name: string; readonly maxBytes: number }[]): Promise<Content[]> {
    if (requests.length === 0) return Promise.resolve([]);
    const contents = requests.map(
      (request) => new Promise<Content>((resolve, reject) => this.queue.push({ ...request, resolve, reject })),
    );
    this.send(requests);
    return Promise.all(contents);
  }

  /** Starts git ahead of the first read. */
  open(): ChildProcessWithoutNullStreams {
    return (this.child ??= this.start());
  }

  close(): void {
    this.child?.stdin.end();
    this.child = undefined;
  }

  private send(requests: readonly { readonly name: string }[]): void {
    this.open().stdin.write(requests.map(({ name }) => `${name}\n`).join(''));
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = startGit(this.place, ['cat-file', '--batch']);
    let stderr = '';
    const fail = (error: Error): void => {
      if (child !== this.child) return;
      this.child = undefined;
      for (const request of this.queue.splice(0)) request.reject(error);
    };
    child.stdout.on('data', (chunk: Buffer) => {
      for (let at = 0; at < chunk.length && child === this.child;) at = this.take(chunk, at);
    });
    child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
    child.stdin.on('error', () => undefined); // The close that follows has git's own reason.
    child.on('error', (error) => {
      fail(startFailure(error));
    });
    child.on('close', () => {
      // In a partial clone, git may end at the first object that it is not allowed to download.
      if (child === this.child && stderr.includes('promisor')) {
        this.queue.shift()?.resolve(undefined);
        this.restart();
      }
      fail(new GateError(`git cat-file failed: ${gitComplaint(stderr)}`));
    });
    return child;
  }

  /** Takes part of a header or of an object from the chunk, and returns where it stopped. */
  private take(chunk: Buffer, at: number): number {
    const { incoming } = this;
    if (!incoming) return this.takeHeader(chunk, at);
    const end = Math.min(chunk.length, at + incoming.size + 1 - incoming.received);
    if (incoming.received < incoming.bytes.length) chunk.copy(incoming.bytes, incoming.received, at, end);
    incoming.received += end - at;
    const remaining = incoming.size + 1 - incoming.received;
    if (remaining > 0 && (incoming.received < incoming.bytes.length || remaining <= MAX_DRAINED_BYTES)) return end;

    this.incoming = undefined;
    this.queue
      .shift()
      ?.resolve(incoming.isBlob ? { size: incoming.size, bytes: incoming.bytes } : { failure: 'it is a directory' });
    if (remaining > 0) this.restart();
    return end;
  }

  private takeHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf(NEWLINE, at);
    this.header += chunk.toString('latin1', at, end === -1 ? chunk.length : end);
    if (end === -1) return chunk.length;
    const [, type, digits] = /^[0-9a-f]+ (\w+) (\d+)$/.exec(this.header) ?? [];
    this.header = '';
    if (type === undefined) {
      this.queue.shift()?.resolve(undefined);
    } else {
      const size = Number(digits);
      const kept = size <= (this.queue[0]?.maxBytes ?? 0) ? size : Math.min(size, PEEK_BYTES);
      this.incoming = { size, isBlob: type === 'blob', bytes: Buffer.allocUnsafe(kept), received: 0 };
    }
    return end + 1;
  }

  private restart(): void {
    this.child?.stdout.destroy();
    this.child?.kill();
    this.child = undefined;
    if (this.queue.length > 0) this.send(this.queue);
  }
}
