import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { AllowAnyRole, CalledBy, Role, type Principal } from '#access';
import { EventLog } from '#event-log';
import { eventStream } from '#rest';
import { ListChanges } from './list-changes.js';
import { sendEvents, type Frame } from './send-events.js';
import { TaskGuard } from './signoff/task-guard.js';

/** A stage appends many events at once, and a screen needs to hear of them once. */
const QUIET_MS = 150;

const Watch = z.strictObject({
  task: z.string().max(100).optional().describe('A task whose every event is of interest.'),
});

const description =
  'Server-sent events, at once and then after each change: `{"lists": boolean, "task": boolean}`.';

/** One stream for a whole screen, which says what to read again and nothing of what it holds. */
@ApiTags('tasks')
@Controller('api/v1/changes')
export class ChangesController {
  constructor(
    private readonly log: EventLog,
    private readonly guard: TaskGuard,
    private readonly lists: ListChanges,
  ) {}

  @AllowAnyRole()
  @Get()
  @ApiOperation({ summary: 'Hear when lists, or one task, have changed' })
  @ApiOkResponse({ description, content: eventStream(description) })
  async followChanges(
    @Query({ schema: Watch }) { task }: z.infer<typeof Watch>,
    @CalledBy() by: Principal,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if (task !== undefined) await this.guard.admit(task, by, Role.options);
    reply.hijack();
    await sendEvents(reply.raw, (signal) => this.changes(task, by, signal));
  }

  private async *changes(
    taskId: string | undefined,
    by: Principal,
    signal: AbortSignal,
  ): AsyncGenerator<Frame> {
    // Whatever happened while the client was away counts as a change.
    let due = { lists: true, task: taskId !== undefined };
    let mayBeLost = false;
    let wake = (): void => undefined;
    const stopLists = this.lists.subscribe(() => {
      due.lists = true;
      wake();
    });
    const stopTask = this.log.tail.watch(taskId ?? '', ({ type }) => {
      mayBeLost ||= type === 'task/shared' || type === 'task/assigned';
      due.task = true;
      wake();
    });
    signal.addEventListener('abort', () => wake());
    try {
      while (!signal.aborted) {
        if (!due.lists && !due.task) {
          await new Promise<void>((resolve) => (wake = resolve));
          continue;
        }
        if (mayBeLost && taskId !== undefined) {
          mayBeLost = false;
          await this.guard.admit(taskId, by, Role.options);
        }
        const data = due;
        due = { lists: false, task: false };
        yield { event: 'change', data };
        await sleep(QUIET_MS);
      }
    } finally {
      stopLists();
      stopTask();
    }
  }
}
