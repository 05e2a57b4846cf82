import { Controller, Param, Query, Req, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, Role, type Principal } from '#access';
import { parseOrRefuse } from '#errors';
import { numeral, pageSchema, pagingShape, ReadRoute, type Page, type Paging } from '#rest';
import { LiveEvents } from './live-events.js';
import {
  EventItem,
  GetCalls,
  GetEvents,
  GetToolCalls,
  toEventItem,
} from './queries/get-history.js';
import { GetTask, TaskView } from './queries/get-task.js';
import { GetTimeline } from './queries/get-timeline.js';
import { ApprovalFilter, ListApprovals } from './queries/list-approvals.js';
import { ListTasks, TaskFilter } from './queries/list-tasks.js';
import { AsOf } from './replay/point.js';
import { sendEvents, type Frame } from './send-events.js';
import { TaskGuard } from './signoff/task-guard.js';
import { OpenApproval } from './views/approvals-projection.js';
import { ModelCall } from './views/calls.js';
import { TaskListItem, type TaskSummary } from './views/summary.js';
import { TimelineEntry } from './views/timeline.js';
import { ToolCall } from './views/tool-calls.js';

const StreamPaging = z.strictObject(pagingShape(500));
const Resumption = z.object({ 'last-event-id': numeral(0, Number.MAX_SAFE_INTEGER).optional() });

@ApiTags('tasks')
@Controller('api/v1')
export class TaskQueriesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly live: LiveEvents,
    private readonly guard: TaskGuard,
  ) {}

  @AllowAnyRole()
  @ReadRoute('tasks', 'Tasks, newest first', pageSchema(TaskListItem))
  listTasks(
    @Query({ schema: TaskFilter }) filter: TaskFilter,
    @CalledBy() by: Principal,
  ): Promise<Page<TaskSummary>> {
    return this.queries.execute(new ListTasks(filter, by));
  }

  @AllowAnyRole()
  @ReadRoute('tasks/:id', 'A task', TaskView)
  getTask(
    @Param('id') id: string,
    @Query({ schema: AsOf }) { at }: z.infer<typeof AsOf>,
  ): Promise<TaskView> {
    return this.queries.execute(new GetTask(id, at));
  }

  @AllowAnyRole()
  @ReadRoute(
    'tasks/:id/events',
    'The events of a task; live with "Accept: text/event-stream"',
    pageSchema(EventItem),
  )
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Resume after this seq.' })
  async getEvents(
    @Param('id') id: string,
    @Query({ schema: StreamPaging }) paging: Paging,
    @CalledBy() by: Principal,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if (!request.headers.accept?.includes('text/event-stream')) {
      await reply.send(await this.queries.execute(new GetEvents(id, paging, by)));
      return;
    }
    const after = parseOrRefuse(Resumption, request.headers)['last-event-id'] ?? paging.cursor ?? 0;
    // A refusal has to come before the stream's 200.
    await this.queries.execute(new GetEvents(id, { limit: 1 }, by));
    reply.hijack();
    await sendEvents(reply.raw, (signal) => this.frames(id, after, by, signal));
  }

  private async *frames(
    id: string,
    after: number,
    by: Principal,
    signal: AbortSignal,
  ): AsyncGenerator<Frame> {
    for await (const event of this.live.follow(id, after, signal)) {
      // The task may just have been taken from the reader.
      if (event.type === 'task/shared' || event.type === 'task/assigned') {
        await this.guard.admit(id, by, Role.options);
      }
      yield { id: event.seq, event: event.type, data: toEventItem(event, by) };
    }
  }

  @Allow('auditor')
  @ReadRoute('tasks/:id/calls', 'The model calls of a task', pageSchema(ModelCall))
  getCalls(
    @Param('id') id: string,
    @Query({ schema: StreamPaging }) paging: Paging,
  ): Promise<Page<ModelCall>> {
    return this.queries.execute(new GetCalls(id, paging));
  }

  @Allow('auditor')
  @ReadRoute('tasks/:id/tool-calls', 'The tool calls of a task', pageSchema(ToolCall))
  getToolCalls(
    @Param('id') id: string,
    @Query({ schema: StreamPaging }) paging: Paging,
  ): Promise<Page<ToolCall>> {
    return this.queries.execute(new GetToolCalls(id, paging));
  }

  @AllowAnyRole()
  @ReadRoute('tasks/:id/timeline', 'What happened in a task, in words', pageSchema(TimelineEntry))
  getTimeline(
    @Param('id') id: string,
    @Query({ schema: StreamPaging }) paging: Paging,
  ): Promise<Page<TimelineEntry>> {
    return this.queries.execute(new GetTimeline(id, paging));
  }

  @AllowAnyRole()
  @ReadRoute('approvals', 'Open gates, oldest first', pageSchema(OpenApproval))
  listApprovals(
    @Query({ schema: ApprovalFilter }) filter: ApprovalFilter,
    @CalledBy() by: Principal,
  ): Promise<Page<OpenApproval>> {
    return this.queries.execute(new ListApprovals(filter, by));
  }
}
