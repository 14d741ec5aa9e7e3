import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';

export function hasUnreadBody(req: IncomingMessage): boolean {
  const isEmpty = req.complete && req.readableLength === 0;
  return req instanceof Readable && !req.readableDidRead && !req.readableEnded && !isEmpty;
}

/**
 * Hashes the body as it arrives, without reading or keeping it, so the handler gets the stream untouched.
 * Gives '' for no bytes, and undefined if the upload broke off.
 */
export function hashUnreadBody(req: IncomingMessage): Promise<string | undefined> {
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
export function drainIfIgnored(req: IncomingMessage): void {
  if (req.readableFlowing !== null) return;
  // Unlike `resume` alone, this tells Node at once that the body has a reader.
  req.read();
  req.resume();
}
