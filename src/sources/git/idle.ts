import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Socket } from 'node:net';

/** A process that only waits for more questions must not keep Node from exiting. It ends when its stdin does. */
export function keepAlive(child: ChildProcessWithoutNullStreams, isBusy: boolean): void {
  // A closed pipe would keep each request as a listener, for a connection that never comes.
  const pipes = child.stdio.filter((pipe) => pipe instanceof Socket).filter(({ destroyed }) => !destroyed);
  for (const handle of [child, ...pipes]) {
    if (isBusy) handle.ref();
    else handle.unref();
  }
}
