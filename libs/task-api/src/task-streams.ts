import { Injectable } from '@nestjs/common';
import type { PinEvent } from '#engine';
import {
  EventLog,
  handleCommand,
  originOf,
  type Caller,
  type Command,
  type Decider,
  type Recorded,
} from '#event-log';
import type { ModelEvent } from '#models';
import {
  isTaskId,
  noSuchTask,
  taskDecider,
  type Task,
  type TaskCommand,
  type TaskEvent,
} from '#tasks';
import type { ToolEvent } from '#tools';

/** Everything that a task's stream can hold. */
export type StreamEvent = TaskEvent | ModelEvent | ToolEvent | PinEvent;

/** A task, and its version just after a command. */
export interface Receipt {
  readonly id: string;
  readonly version: number;
}

/** The log's task streams. Any other stream looks like a task that does not exist. */
@Injectable()
export class TaskStreams {
  constructor(private readonly log: EventLog) {}

  /** With `version`, it may answer from this process's memory, and so miss an erasure elsewhere. */
  async read(id: string, version?: number): Promise<Recorded<StreamEvent>[]> {
    const events = isTaskId(id) ? await this.log.read<StreamEvent>(id, version) : [];
    if (events.length === 0) throw noSuchTask();
    return events;
  }

  async exists(id: string): Promise<boolean> {
    return (await this.log.read(id, 1)).length > 0;
  }

  handle(id: string, command: TaskCommand, caller: Caller, request?: unknown): Promise<Receipt> {
    return this.handleWith(taskDecider, id, command, caller, request);
  }

  /** `request` is what the caller sent, by which a reused `Idempotency-Key` is recognised. */
  async handleWith<C extends Command, E extends StreamEvent>(
    decider: Decider<Task, C, E>,
    id: string,
    command: C,
    caller: Caller,
    request?: unknown,
  ): Promise<Receipt> {
    if (!isTaskId(id)) throw noSuchTask();
    const origin = originOf(caller, [command.type, request]);
    return { id, version: await handleCommand(this.log, decider, id, command, origin) };
  }

  async targetOf(id: string): Promise<string> {
    const [created] = await this.read(id, 1);
    if (created?.type !== 'task/created') throw noSuchTask();
    return created.data.target;
  }
}
