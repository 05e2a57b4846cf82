import { applyDecorators, Body, Controller, HttpCode, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { ApiHeader, ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { CalledBy } from '#access';
import type { Caller } from '#event-log';
import { Approve, Verdict } from './commands/approve.js';
import { CancelTask } from './commands/cancel-task.js';
import { CreateTask, NewTask } from './commands/create-task.js';
import { RetryRequest, RetryTask } from './commands/retry-task.js';
import { StartTask } from './commands/start-task.js';
import { GetTask, TaskView } from './queries/get-task.js';
import type { Receipt } from './task-streams.js';

/** Declared so that a field which would have no effect is refused, not dropped. */
const NoFields = z.strictObject({}).default({});

const TaskCommand = (path: string, summary: string, status = 200): MethodDecorator =>
  applyDecorators(
    Post(path),
    HttpCode(status),
    ApiOperation({ summary }),
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description: 'A repeat under the same key returns the first answer.',
    }),
    ApiResponse({
      status,
      description: 'The task, just after the command.',
      standardSchema: TaskView,
    }),
  );

@ApiTags('tasks')
@Controller('api/v1/tasks')
export class TaskCommandsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @TaskCommand('', 'Create a task', 201)
  createTask(@Body({ schema: NewTask }) body: NewTask, @CalledBy() by: Caller): Promise<TaskView> {
    return this.answer(new CreateTask(body, by));
  }

  @TaskCommand(':id/start', 'Start a task that was created with start: false')
  startTask(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answer(new StartTask(id, by));
  }

  @TaskCommand(':id/approve', 'Approve, reject or request changes at the open gate')
  approve(
    @Param('id') id: string,
    @Body({ schema: Verdict }) body: Verdict,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answer(new Approve(id, body, by));
  }

  @TaskCommand(':id/cancel', 'Cancel a task, aborting its calls in flight')
  cancelTask(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answer(new CancelTask(id, by));
  }

  @TaskCommand(':id/retry', 'Carry on with a failed task')
  retryTask(
    @Param('id') id: string,
    @Body({ schema: RetryRequest }) body: RetryRequest,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answer(new RetryTask(id, body, by));
  }

  // As of the command's own version, so that a repeat gets the very same answer.
  private async answer(command: Command<Receipt>): Promise<TaskView> {
    const { id, version } = await this.commands.execute(command);
    return this.queries.execute(new GetTask(id, version));
  }
}
