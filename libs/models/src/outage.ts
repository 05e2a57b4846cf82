import { backoffMs, type ModelFault } from './faults.js';

/** One task's faults, or two's, may lie in their requests. This many have the endpoint in common. */
const WITNESSES = 3;
/** How long a task that has failed still counts, as a multiple of the first retry's delay. */
const MEMORY = 60;

/** Whether one model is failing for everybody. The time is passed in, in milliseconds. */
export class Outage {
  /** The tasks that have met a fault since the last reply, and when each stops counting. */
  private readonly witnesses = new Map<string, number>();
  private isSeen = false;
  private answeredAt: number | undefined;
  private lastSeenAt = -Infinity;
  private probes = 0;
  private probeAt = 0;

  constructor(private readonly retryDelayMs: number) {}

  answered(now: number): void {
    this.answeredAt = now;
    this.witnesses.clear();
    this.isSeen = false;
    [this.probes, this.probeAt] = [0, 0];
  }

  failed(taskId: string, fault: ModelFault, now: number): void {
    this.isOn(now);
    this.witnesses.set(taskId, Infinity);
    if (!this.isOn(now)) return;
    this.probeAt = Math.max(this.probeAt, now + this.pauseMs(fault));
  }

  /** The task's call has ended without a reply. */
  left(taskId: string, now: number): void {
    if (this.witnesses.has(taskId)) this.witnesses.set(taskId, now + MEMORY * this.retryDelayMs);
  }

  /** Whether it has worked, and has answered nobody since then. So its address is not at fault. */
  isSilentSince(time: number): boolean {
    return this.answeredAt !== undefined && this.answeredAt < time;
  }

  wasOnSince(time: number): boolean {
    return this.lastSeenAt >= time;
  }

  /** How long a call has to hold back. During an outage one goes ahead at a time, as a probe. */
  admit(now: number): number {
    if (!this.isOn(now)) return 0;
    if (now < this.probeAt) return this.probeAt - now;
    this.probes++;
    this.probeAt = now + this.pauseMs({ retryAfterMs: 0 });
    return 0;
  }

  private isOn(now: number): boolean {
    for (const [taskId, until] of this.witnesses) if (until < now) this.witnesses.delete(taskId);
    // Once seen, it lasts for as long as any task still meets it.
    this.isSeen = this.witnesses.size >= (this.isSeen ? 1 : WITNESSES);
    if (this.isSeen) this.lastSeenAt = now;
    return this.isSeen;
  }

  private pauseMs(fault: Pick<ModelFault, 'retryAfterMs'>): number {
    return backoffMs(fault, this.probes + 1, this.retryDelayMs, 0.5);
  }
}
