import PQueue from 'p-queue';
import type { Advance, Line } from './line.js';

/** A line in this process's memory. */
export class LocalLine implements Line {
  readonly isShared = false;
  isOpen = true;
  private readonly queue: PQueue;
  /** Tasks that are waiting or running, and whether each was woken again meanwhile. */
  private readonly busy = new Map<string, boolean>();

  constructor(
    private readonly advance: Advance,
    concurrency: number,
  ) {
    this.queue = new PQueue({ concurrency });
  }

  async wake(taskId: string, urgent: boolean): Promise<void> {
    if (this.busy.has(taskId)) this.busy.set(taskId, true);
    else this.add(taskId, urgent);
  }

  async offer(taskIds: readonly string[], urgent: boolean): Promise<void> {
    for (const taskId of taskIds) if (!this.busy.has(taskId)) this.add(taskId, urgent);
  }

  async waiting(): Promise<number> {
    return this.queue.size;
  }

  async close(): Promise<void> {
    this.isOpen = false;
    this.queue.clear();
    await this.queue.onIdle();
  }

  private add(taskId: string, urgent: boolean): void {
    if (!this.isOpen) return;
    this.busy.set(taskId, false);
    void this.queue.add(() => this.run(taskId), { priority: urgent ? 1 : 0 });
  }

  private async run(taskId: string): Promise<void> {
    await this.advance(taskId);
    // Only a person's command brings a task back. Fenced runners that requeued would duel.
    const wokenAgain = this.busy.get(taskId);
    this.busy.delete(taskId);
    if (wokenAgain) this.add(taskId, true);
  }
}
