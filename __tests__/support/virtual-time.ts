import { setImmediate as settle } from 'node:timers/promises';

/** A clock that jumps to the next sleeper whenever everything is asleep. */
export class VirtualClock {
  private time = Date.UTC(2026, 2, 10);
  private readonly sleepers: { until: number; wake: () => void }[] = [];

  readonly now = () => this.time;

  readonly sleep = (ms: number) => new Promise<void>((wake) => this.sleepers.push({ until: this.time + ms, wake }));

  /** Runs until nobody is waiting for time to pass. */
  async drain() {
    await settle();
    while (this.sleepers.length > 0) {
      const next = this.sleepers.sort((a, b) => a.until - b.until).shift();
      this.time = next?.until ?? this.time;
      next?.wake();
      await settle();
    }
  }

  async finish<T>(work: Promise<T>) {
    await this.drain();
    return work;
  }
}
