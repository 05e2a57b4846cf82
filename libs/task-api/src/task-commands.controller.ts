import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow, CalledBy, type Principal } from '#access';
import { NoFields } from '#rest';
import { Answers, CommandRoute } from './answers.js';
import { Approve, Verdict } from './commands/approve.js';
import { CancelTask } from './commands/cancel-task.js';
import { CreateTask, NewTask } from './commands/create-task.js';
import { RetryRequest, RetryTask } from './commands/retry-task.js';
import { StartTask } from './commands/start-task.js';
import type { TaskView } from './queries/get-task.js';

@ApiTags('tasks')
@Controller('api/v1/tasks')
export class TaskCommandsController {
  constructor(private readonly answers: Answers) {}

  @Allow('author')
  @CommandRoute('', 'Create a task', 201)
  createTask(
    @Body({ schema: NewTask }) body: NewTask,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new CreateTask(body, by));
  }

  @Allow('author')
  @CommandRoute(':id/start', 'Start a task that was created with start: false')
  startTask(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new StartTask(id, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/approve', 'Approve, reject or request changes at the open gate')
  approve(
    @Param('id') id: string,
    @Body({ schema: Verdict }) body: Verdict,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new Approve(id, body, by));
  }

  @Allow('author')
  @CommandRoute(':id/cancel', 'Cancel a task, aborting its calls in flight')
  cancelTask(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new CancelTask(id, by));
  }

  @Allow('author')
  @CommandRoute(':id/retry', 'Carry on with a failed task')
  retryTask(
    @Param('id') id: string,
    @Body({ schema: RetryRequest }) body: RetryRequest,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new RetryTask(id, body, by));
  }
}
