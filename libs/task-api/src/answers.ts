import { applyDecorators, HttpCode, Injectable, Post } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { ApiHeader, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { GetTask, TaskView } from './queries/get-task.js';
import type { Receipt } from './task-streams.js';

/** A POST route that answers with the task, with its entry in the OpenAPI document. */
export function CommandRoute(path: string, summary: string, status = 200): MethodDecorator {
  return applyDecorators(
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
}

@Injectable()
export class Answers {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  /** The task as of the command's own version, so that a repeat gets the very same answer. */
  async to(command: Command<Receipt>): Promise<TaskView> {
    const { id, version } = await this.commands.execute(command);
    return this.queries.execute(new GetTask(id, version));
  }
}
