import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { folder, onCleanUp } from '../support/scratch.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function kill(child: ChildProcess) {
  if (child.exitCode === null && child.signalCode === null && child.kill('SIGKILL')) await once(child, 'exit');
}

/** A real server on loopback, until the test file ends. It keeps its data over a restart. */
export async function startRedis() {
  const port = await freePort();
  const settings = { bind: '127.0.0.1', port, dir: folder().root, appendonly: 'yes', appendfsync: 'always' };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let child: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let log = '';
      child = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
      child.on('error', (cause) => {
        reject(new Error('These tests need redis-server on the PATH', { cause }));
      });
      child.on('exit', () => {
        reject(new Error(`redis-server ended:\n${log}`));
      });
      child.stdout?.on('data', (chunk) => {
        log += String(chunk);
        if (log.includes('Ready to accept connections')) resolve();
      });
    });
  const stop = () => kill(child);
  onCleanUp(stop);
  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    start,
    stop,
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
  };
}
