import type { ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';

type MethodName = 'writeHead' | 'write' | 'end' | 'destroy' | 'emit';
type Method = (...args: unknown[]) => unknown;

/** Replaces a method of one response. */
export function intercept(
  res: ServerResponse,
  name: MethodName,
  wrapper: (original: Method, args: unknown[]) => unknown,
): void {
  const methods = res as unknown as Record<MethodName, Method>;
  const original = methods[name].bind(res);
  methods[name] = (...args) => wrapper(original, args);
}

interface Listeners {
  /** The connection has closed, and the handler may still finish the response. */
  readonly onClientGone: () => void;
  /** The server closed the connection in the middle of the response. */
  readonly onBrokenOff: () => void;
}

/** `pipe` and `pipeline` read these to decide whether to go on. */
const STREAM_STATE = ['closed', 'destroyed', 'writableNeedDrain'];

/**
 * Node stops a stream whose client has left, and the retry would have no response to replay. This keeps the response
 * writable instead. It returns a function that lets the response close.
 */
export function outliveClient(res: ServerResponse, { onClientGone, onBrokenOff }: Listeners): () => void {
  const { socket } = res.req;
  const sources = new Set<Readable>();
  let state: 'connected' | 'kept open' | 'over' = 'connected';
  let awaitsDrain = false;
  let heardClose = new Set<unknown>();

  const keepOpen = (isCloseHeld: boolean): void => {
    // A listener for 'close' may have ended the response.
    if (state === 'over') return;
    state = 'kept open';
    if (!isCloseHeld) heardClose = new Set(res.rawListeners('close'));
    for (const name of STREAM_STATE) {
      Object.defineProperty(res, name, { value: false, configurable: true, writable: true });
    }
    onClientGone();
    if (awaitsDrain) res.emit('drain');
    // Compression middleware takes the listeners for 'drain' away from the response.
    for (const source of sources) source.resume();
  };

  // For the streams that were kept going, and those that began after the client left.
  const closeLate = (): void => {
    for (const listener of res.rawListeners('close')) {
      if (!heardClose.has(listener)) listener.call(res);
    }
  };

  res.on('pipe', (source) => sources.add(source));
  res.on('unpipe', (source) => sources.delete(source));
  res.on('drain', () => (awaitsDrain = false));
  intercept(res, 'write', (write, args) => {
    // The socket stops taking writes a moment before 'close', and Node then drops their callbacks.
    if (state === 'over' || !(socket.destroyed || socket.writableEnded)) {
      const hasRoom = write(...args);
      awaitsDrain = hasRoom === false;
      return hasRoom;
    }
    if (!res.headersSent) res.writeHead(res.statusCode);
    const callback = args.at(-1);
    if (typeof callback === 'function') process.nextTick(callback);
    return true;
  });
  intercept(res, 'emit', (emit, args) => {
    if (args[0] !== 'close' || state !== 'connected') return emit(...args);
    const clientLeft = socket.readableEnded || socket.errored !== null;
    // Express closes the socket when a handler throws after it has begun to answer.
    if (res.headersSent && !clientLeft) {
      onBrokenOff();
      return emit(...args);
    }
    // The event would stop a stream. A handler that is not streaming hears it at once.
    const isStreaming = sources.size > 0 || awaitsDrain;
    const hadListeners = isStreaming || emit(...args);
    keepOpen(isStreaming);
    return hadListeners;
  });
  if (res.destroyed) keepOpen(false);

  return () => {
    if (state === 'kept open') {
      for (const name of STREAM_STATE) Reflect.deleteProperty(res, name);
      res.destroyed = true;
      process.nextTick(closeLate);
    }
    state = 'over';
  };
}
