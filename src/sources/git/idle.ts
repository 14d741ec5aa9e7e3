import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';

/** A process that only waits for more questions must not keep Node from exiting. It ends when its stdin does. */
export function keepAlive(child: ChildProcessWithoutNullStreams, isBusy: boolean): void {
  for (const handle of [child, child.stdin as Socket, child.stdout as Socket, child.stderr as Socket]) {
    if (isBusy) handle.ref();
    else handle.unref();
  }
}
