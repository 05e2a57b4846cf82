const REST_MS = 20_000;

/** After a service has kept one search waiting in vain, the next ones go on without it for a while. */
export class Breaker {
  private tripped: { error: unknown; until: number } | undefined;

  constructor(private readonly timeoutMs: number) {}

  async run<T>(call: () => Promise<T>): Promise<T> {
    const began = performance.now();
    if (this.tripped && began < this.tripped.until) throw this.tripped.error;
    try {
      return await call();
    } catch (error) {
      // A quick failure costs a search nothing, so the service is tried again at once.
      const now = performance.now();
      if (now - began > this.timeoutMs * 0.9) this.tripped = { error, until: now + REST_MS };
      throw error;
    }
  }
}
