import { Body, Controller, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, type Principal } from '#access';
import { Refusal } from '#errors';
import { Erased } from '#event-log';
import { pageSchema, pagingShape, ReadRoute, toPage, type Page, type Paging } from '#rest';
import { Answers, CommandRoute } from '../answers.js';
import type { TaskView } from '../queries/get-task.js';
import { TaskGuard } from '../signoff/task-guard.js';
import { TaskStreams } from '../task-streams.js';
import { ForkRequest } from './fork-request.js';
import { ForkTask } from './fork-task.js';
import { Fork } from './forks-projection.js';
import { ListForks } from './list-forks.js';

const ForkPaging = z.strictObject(pagingShape(500));

@ApiTags('replay')
@Controller('api/v1/tasks')
export class ForksController {
  constructor(
    private readonly answers: Answers,
    private readonly queries: QueryBus,
    private readonly streams: TaskStreams,
    private readonly guard: TaskGuard,
  ) {}

  @Allow('author')
  @CommandRoute(':id/fork', 'Make a new task from a point of this one, with any changes', 201)
  forkTask(
    @Param('id') id: string,
    @Body({ schema: ForkRequest.default({}) }) body: ForkRequest,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    // Another reviewer's prompt or model would change what an approver is told of the draft.
    if ((body.model ?? body.prompts) && !by.roles.includes('admin')) {
      throw new Refusal(
        'forbidden',
        'Only an administrator can fork with another model or prompt.',
      );
    }
    return this.answers.to(new ForkTask(id, body, by));
  }

  @AllowAnyRole()
  @ReadRoute(':id/forks', 'The forks of a task, at any depth, oldest first', pageSchema(Fork))
  async listForks(
    @Param('id') id: string,
    @Query({ schema: ForkPaging }) { cursor = 0, limit }: Paging,
    @CalledBy() by: Principal,
  ): Promise<Page<Fork>> {
    const forks = await this.queries.execute(new ListForks(id));
    // A mistyped id must not pass for a task without forks.
    if (forks.length === 0) await this.streams.read(id).catch(unlessErased);
    const rest: Fork[] = [];
    for (const fork of forks.filter(({ position }) => position > cursor)) {
      if (rest.length > limit) break;
      if (await this.guard.shows(fork.id, by)) rest.push(fork);
    }
    return toPage(
      rest,
      limit,
      ({ position }) => position,
      (fork) => fork,
    );
  }
}

function unlessErased(error: unknown): void {
  if (!(error instanceof Erased)) throw error;
}
