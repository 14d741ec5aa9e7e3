// What a retry must repeat: the query, the body, and whatever tells its sender from another.
import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import type { Caller } from './caller.js';
import { hashValue } from './hash-value.js';
import { within } from './timers.js';

/** Express and Connect add these. */
export type Request = IncomingMessage & { readonly body?: unknown; readonly originalUrl?: string };

/**
 * Gives the hash to store, and then the one that version 0.1.0 stored, which left out the caller's origin.
 * Gives none if the body could not be seen whole. Such a request is the same as no other.
 */
export type Fingerprints = () => Promise<readonly string[]>;

function hasUnreadBody(req: IncomingMessage): boolean {
  const isEmpty = req.complete && req.readableLength === 0;
  return req instanceof Readable && !req.readableDidRead && !req.readableEnded && !isEmpty;
}

/**
 * Hashes the body as it arrives, without reading or keeping it, so the handler gets the stream untouched.
 * Gives '' for no bytes, and undefined if the upload broke off.
 */
function hashUnreadBody(req: IncomingMessage): Promise<string | undefined> {
  const hash = createHash('sha256');
  let size = 0;
  const add = (chunk: Buffer): void => {
    hash.update(chunk);
    size += chunk.length;
  };
  const digest = (): string => (size === 0 ? '' : hash.digest('hex'));

  for (const chunk of (req as unknown as { readableBuffer: Iterable<Buffer> }).readableBuffer) add(chunk);
  if (req.complete) return Promise.resolve(digest());
  const { socket } = req;
  if (socket.destroyed) return Promise.resolve(undefined);

  return new Promise((resolve) => {
    const push = req.push.bind(req);
    let isOver = false;
    const finish = (result: string | undefined): void => {
      isOver = true;
      socket.off('close', brokeOff);
      resolve(result);
    };
    const brokeOff = (): void => {
      finish(undefined);
    };
    socket.once('close', brokeOff);
    req.push = (chunk: Buffer | null, encoding) => {
      if (isOver) return push(chunk, encoding);
      if (chunk === null) finish(digest());
      else add(chunk);
      return push(chunk, encoding);
    };
  });
}

/** Reads a body that nobody else reads. Node would discard the rest of it unseen when the response is finished. */
function drainIfIgnored(req: IncomingMessage): void {
  if (req.readableFlowing !== null) return;
  // Unlike `resume` alone, this tells Node at once that the body has a reader.
  req.read();
  req.resume();
}

function hashParsed(req: Request, { cookie, apiKeys }: Caller): string {
  const query = (req.originalUrl ?? req.url ?? '').split('?').slice(1);
  // Multipart parsers put uploads beside the body.
  const { file, files } = req as { file?: unknown; files?: unknown };
  const others = { ...apiKeys, file, files };
  const hasOthers = Object.values(others).some((value) => value !== undefined);
  return hashValue([query, req.body, cookie, ...(hasOthers ? [others] : [])]);
}

/** Call it before the handler can change or read the request. */
export function takeFingerprints(req: Request, res: ServerResponse, caller: Caller, idleMs: number): Fingerprints {
  const parsed = hashParsed(req, caller);
  const both = (content: string): string[] => [hashValue([content, caller.origin]), content];
  if (!hasUnreadBody(req)) {
    const hadBody = req.readableDidRead || Number(req.headers['content-length']) > 0;
    const isLost = hadBody && req.body === undefined;
    return () => Promise.resolve(isLost ? [] : both(parsed));
  }

  const unread = hashUnreadBody(req);
  res.prependOnceListener('finish', () => {
    drainIfIgnored(req);
  });
  return async () => {
    drainIfIgnored(req);
    const bytes = await within(idleMs, unread, () => undefined);
    if (bytes === undefined) return [];
    return both(bytes === '' ? parsed : hashValue([parsed, bytes]));
  };
}
