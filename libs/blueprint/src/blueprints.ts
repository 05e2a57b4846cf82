import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Erased, type Recorded } from '#event-log';
import { numeral, type Page } from '#rest';
import {
  ListTasks,
  TaskFilter,
  TaskListItem,
  TaskStreams,
  upTo,
  type Point,
  type StreamEvent,
} from '#task-api';
import { foldTask, type Task } from '#tasks';
import { assertBlueprint, BLUEPRINT } from './target.js';
import { System, systemOf } from './views/system.js';

/** Each item folds its task's stream, so a page is shorter than other lists' may be. */
export const SystemFilter = TaskFilter.omit({ target: true, family: true }).extend({
  limit: numeral(1, 100).default(20),
});
export type SystemFilter = z.infer<typeof SystemFilter>;

export const SystemItem = z
  .object({ task: TaskListItem, system: System.nullable() })
  .meta({ id: 'BlueprintItem' });
export type SystemItem = z.infer<typeof SystemItem>;

/** Reads blueprint tasks. Whatever is made of them is a pure function of what this returns. */
@Injectable()
export class Blueprints {
  constructor(
    private readonly streams: TaskStreams,
    private readonly queries: QueryBus,
  ) {}

  async read(
    id: string,
    at?: Point,
  ): Promise<{ task: Task; events: readonly Recorded<StreamEvent>[] }> {
    const events = upTo(await this.streams.read(id), at);
    return { task: assertBlueprint(foldTask(events)), events };
  }

  async list(filter: SystemFilter, reader: Principal): Promise<Page<SystemItem>> {
    const page = await this.queries.execute(
      new ListTasks({ ...filter, target: BLUEPRINT }, reader),
    );
    const items: SystemItem[] = [];
    for (const task of page.items) {
      try {
        items.push({ task, system: systemOf((await this.read(task.id)).task) });
      } catch (error) {
        if (!(error instanceof Erased)) throw error;
      }
    }
    return { ...page, items };
  }
}
