import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onCleanUp } from './scratch.js';

/** Serves on loopback until the test file ends. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  // The tests' synchronous git calls would otherwise outlast an idle connection.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  onCleanUp(() => {
    server.close().closeAllConnections();
  });
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
