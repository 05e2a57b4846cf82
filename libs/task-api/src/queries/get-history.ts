import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Recorded } from '#event-log';
import { toPage, type Page, type Paging } from '#rest';
import { TaskStreams } from '../task-streams.js';
import { modelCalls, type ModelCall } from '../views/calls.js';
import { toolCalls, type ToolCall } from '../views/tool-calls.js';

export const EventItem = z
  .object({
    seq: z.int(),
    ts: z.string(),
    type: z.string(),
    actor: z.string(),
    payload: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'TaskEvent' });
export type EventItem = z.infer<typeof EventItem>;

export function toEventItem({ seq, ts, type, actor, data }: Recorded): EventItem {
  return { seq, ts, type, actor, payload: data };
}

abstract class StreamQuery<Item> extends Query<Page<Item>> {
  constructor(
    readonly taskId: string,
    readonly paging: Paging,
  ) {
    super();
  }
}

export class GetEvents extends StreamQuery<EventItem> {}
export class GetCalls extends StreamQuery<ModelCall> {}
export class GetToolCalls extends StreamQuery<ToolCall> {}

@QueryHandler(GetEvents)
export class GetEventsHandler implements IQueryHandler<GetEvents> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging }: GetEvents): Promise<Page<EventItem>> {
    return pageBySeq((await this.streams.read(taskId)).map(toEventItem), paging);
  }
}

@QueryHandler(GetCalls)
export class GetCallsHandler implements IQueryHandler<GetCalls> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging }: GetCalls): Promise<Page<ModelCall>> {
    return pageBySeq(modelCalls(await this.streams.read(taskId)), paging);
  }
}

@QueryHandler(GetToolCalls)
export class GetToolCallsHandler implements IQueryHandler<GetToolCalls> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging }: GetToolCalls): Promise<Page<ToolCall>> {
    return pageBySeq(toolCalls(await this.streams.read(taskId)), paging);
  }
}

function pageBySeq<Item extends { seq: number }>(items: Item[], paging: Paging): Page<Item> {
  const rest = items.filter(({ seq }) => seq > (paging.cursor ?? 0));
  return toPage(
    rest,
    paging.limit,
    ({ seq }) => seq,
    (item) => item,
  );
}
