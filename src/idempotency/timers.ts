/** A longer delay makes `setTimeout` fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export function requirePositive(options: Record<string, number | undefined>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !(value > 0)) throw new RangeError(`${name} must be a positive number`);
  }
}

/** It does not keep the process alive. */
export const startTimer = (ms: number, onTimeout: () => void): NodeJS.Timeout =>
  setTimeout(onTimeout, Math.min(ms, MAX_DELAY_MS)).unref();

/** Stops waiting for the work after `ms`. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>, otherwise: () => T): Promise<T> {
  let timer: NodeJS.Timeout;
  const late = new Promise<void>((resolve) => (timer = startTimer(ms, resolve)));
  return Promise.race([work, late.then(otherwise)]).finally(() => {
    clearTimeout(timer);
  });
}
