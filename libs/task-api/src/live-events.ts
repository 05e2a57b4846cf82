import { Injectable } from '@nestjs/common';
import { EventLog, type Recorded } from '#event-log';
import { hasEnded } from '#tasks';
import { TaskStreams, type StreamEvent } from './task-streams.js';

@Injectable()
export class LiveEvents {
  constructor(
    private readonly log: EventLog,
    private readonly streams: TaskStreams,
  ) {}

  /**
   * The task's events after `seq`, as they come, until it has ended or `signal` aborts. The reader
   * pulls from the log at its own pace, so nothing queues up for a slow one.
   */
  async *follow(
    taskId: string,
    seq: number,
    signal?: AbortSignal,
  ): AsyncGenerator<Recorded<StreamEvent>> {
    let heard = 0;
    let wake = (): void => undefined;
    const onAbort = (): void => wake();
    // Watching starts before the first read, so nothing falls between the two.
    const stopWatching = this.log.tail.watch(taskId, (notice) => {
      heard = notice.seq;
      wake();
    });
    signal?.addEventListener('abort', onAbort);
    try {
      let events = await this.streams.read(taskId);
      for (let sent = seq; ; events = await this.streams.read(taskId, heard)) {
        yield* events.slice(sent);
        sent = Math.max(sent, events.length);
        if (events.some(({ type, data }) => type === 'task/status' && hasEnded(data.status)))
          return;
        while (heard <= events.length && !signal?.aborted) {
          await new Promise<void>((resolve) => (wake = resolve));
        }
        if (signal?.aborted) return;
      }
    } finally {
      stopWatching();
      signal?.removeEventListener('abort', onAbort);
    }
  }
}
