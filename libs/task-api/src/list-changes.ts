import { Inject, Injectable } from '@nestjs/common';
import { EventLog } from '#event-log';
import { SUMMARY_TYPES } from './views/summary.js';

/** The types of event that change the lists of other libraries. */
export const LIST_TYPES = Symbol('list types');

/** Each screen that is told reads its lists again, so the more there are, the less often. */
const PAUSE_MS_A_LISTENER = 2;

/** Tells every screen that a list has changed, for the price of one listener to the log. */
@Injectable()
export class ListChanges {
  private readonly listeners = new Set<() => void>();
  private isPausing = false;
  private isDue = false;

  constructor(log: EventLog, @Inject(LIST_TYPES) listTypes: readonly string[]) {
    const types = new Set([...SUMMARY_TYPES, ...listTypes]);
    log.tail.subscribe(({ type }) => {
      this.isDue ||= types.has(type);
      this.tellIfDue();
    });
  }

  /** Returns a function that stops listening. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private tellIfDue(): void {
    if (!this.isDue || this.isPausing) return;
    this.isDue = false;
    if (this.listeners.size === 0) return;
    this.isPausing = true;
    for (const listener of this.listeners) listener();
    setTimeout(() => {
      this.isPausing = false;
      this.tellIfDue();
    }, this.listeners.size * PAUSE_MS_A_LISTENER).unref();
  }
}
