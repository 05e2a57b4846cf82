import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { and, eq } from 'drizzle-orm';
import type { Principal } from '#access';
import { parseOrRefuse, Refusal } from '#errors';
import { Erased, EventLog, isConflict, newOrigin, originOf, type Origin } from '#event-log';
import { inBackground, type Background } from '#knowledge';
import { Projections } from '#projections';
import { CreateTask, CreateTaskHandler, NewTask } from '#task-api';
import { initialTask, newTaskId, taskDecider, type TaskEvent } from '#tasks';
import type { BatchEvent } from '../batch.js';
import { isLasting } from '../lasting.js';
import { batchesProjection } from '../projection.js';
import { batchIdOf, uploadIdOf, type UploadedRow, type UploadEvent } from './upload.js';

/** Their appends share a commit. */
const AT_ONCE = 8;

interface Plan {
  readonly row: number;
  readonly taskId: string;
  readonly origin: Origin;
  /** Null if the row is refused now, although it passed the preview. */
  readonly events: TaskEvent[] | null;
}

const unlessConflict = (error: unknown): undefined => {
  if (!isConflict(error)) throw error;
};

/** Turns uploads into tasks and a batch. Every step can be repeated, and by any process. */
@Injectable()
export class Uploads {
  private readonly underWay = new Map<string, Promise<void>>();
  private isStopping = false;

  constructor(
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly creation: CreateTaskHandler,
  ) {}

  /** Resolves to the batch's id. There is no such batch if others got to every row first. */
  async add(rows: readonly UploadedRow[], budget: number | null, by: Principal): Promise<string> {
    const events: UploadEvent[] = [
      { type: 'batch/uploaded', data: { roles: [...by.roles], budget } },
      ...rows.map((data) => ({ type: 'batch/row', data }) as const),
    ];
    for (let attempt = 0; ; attempt++) {
      const id = uploadIdOf(by.actor, rows, attempt);
      try {
        await this.log.append(id, 0, events, newOrigin(by.actor)).catch(unlessConflict);
      } catch (error) {
        if (error instanceof Erased) continue;
        throw error;
      }
      await this.complete(id);
      return batchIdOf(id);
    }
  }

  /** Completes those that were cut short or are under way. Resolves to whether there were any. */
  async completeAll(owner?: string): Promise<boolean> {
    const rows = await this.projections.read(batchesProjection, (queries, table) =>
      queries
        .select()
        .from(table)
        .where(and(eq(table.phase, 'upload'), owner ? eq(table.owner, owner) : undefined)),
    );
    for (const { streamId } of rows) await this.complete(streamId);
    return rows.length > 0;
  }

  follow(): Background {
    this.isStopping = false;
    const background = inBackground('Uploads', this.log, ['batch/uploaded'], async () => {
      await this.completeAll();
    });
    return {
      stop: () => {
        this.isStopping = true;
        return background.stop();
      },
    };
  }

  private complete(id: string): Promise<void> {
    const work = this.underWay.get(id) ?? this.create(id).finally(() => this.underWay.delete(id));
    this.underWay.set(id, work);
    return work;
  }

  private async create(id: string): Promise<void> {
    const [upload, ...rest] = await this.log
      .read<UploadEvent>(id)
      .catch((error: unknown) => (error instanceof Erased ? [] : Promise.reject(error)));
    if (upload?.type !== 'batch/uploaded') return;
    const { actor, data: terms } = upload;
    const rows = rest.flatMap(({ type, data }) => (type === 'batch/row' ? [data] : []));
    const [taskIds, missedRows]: [string[], number[]] = [[], []];
    for (let from = 0; from < rows.length; from += AT_ONCE) {
      if (this.isStopping) {
        throw new Refusal('unavailable', 'The server is stopping. The next completes the batch.');
      }
      const some = rows.slice(from, from + AT_ONCE);
      const plans = await Promise.all(some.map((row) => this.plan(row, id, { actor, ...terms })));
      // Submitted together and in order, so that the task list has the order of the sheet.
      const outcomes = await Promise.all(plans.map((plan) => this.createTask(plan)));
      for (const [index, { taskId, row }] of plans.entries()) {
        if (outcomes[index] === 'ours') taskIds.push(taskId);
        if (outcomes[index] === 'missed') missedRows.push(row);
      }
      await breathe();
    }
    const created: BatchEvent = { type: 'batch/created', data: { ...terms, taskIds, missedRows } };
    if (taskIds.length + missedRows.length > 0) {
      await this.log.append(batchIdOf(id), 0, [created], newOrigin(actor)).catch(unlessConflict);
    }
    await this.log.erase(id, 'Its rows have become tasks.', () => undefined, newOrigin('system'));
  }

  private async plan(
    { row, key, request }: UploadedRow,
    uploadId: string,
    { actor, roles, budget }: Principal & { readonly budget: number | null },
  ): Promise<Plan> {
    const caller = { actor, roles, idempotencyKey: key };
    const batchId = batchIdOf(uploadId);
    const plan = { row, taskId: newTaskId(caller), origin: originOf(caller, batchId) };
    try {
      const asked = parseOrRefuse(NewTask, { ...request, start: false });
      const command = await this.creation.prepare(new CreateTask(asked, caller));
      const events = taskDecider.decide(command, initialTask());
      // With no share yet, a task that someone starts by hand cannot spend outside the budget.
      const data = { batchId, at: 0, tokens: 0, isTurn: false };
      if (budget !== null) events.push({ type: 'task/allotted', data });
      return { ...plan, events };
    } catch (error) {
      if (!isLasting(error)) throw error;
      return { ...plan, events: null };
    }
  }

  private async createTask({ taskId, origin, events }: Plan): Promise<'ours' | 'other' | 'missed'> {
    try {
      const isNew =
        events && (await this.log.append(taskId, 0, events, origin).catch(unlessConflict));
      if (isNew) return 'ours';
      // It was made before a crash, by another process, or by another batch.
      const [created] = await this.log.read(taskId, 1);
      if (!created) return 'missed';
      return created.commandId === origin.commandId ? 'ours' : 'other';
    } catch (error) {
      if (error instanceof Erased) return 'other';
      throw error;
    } finally {
      this.log.forget(taskId);
    }
  }
}
