import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { and, eq } from 'drizzle-orm';
import type { Principal } from '#access';
import { parseOrRefuse, Refusal } from '#errors';
import { Erased, EventLog, isConflict, newOrigin } from '#event-log';
import { inBackground, type Background } from '#knowledge';
import { Projections } from '#projections';
import { CreateTask, CreateTaskHandler, NewTask, TaskStreams } from '#task-api';
import { newTaskId, taskDecider, type Task, type TaskCommand, type TaskEvent } from '#tasks';
import type { BatchEvent } from '../batch.js';
import { isLasting } from '../lasting.js';
import { batchesProjection } from '../projection.js';
import { batchIdOf, uploadIdOf, type UploadedRow, type UploadEvent } from './upload.js';

/** Their appends share a commit. */
const AT_ONCE = 8;

const unlessConflict = (error: unknown): void => {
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
    private readonly streams: TaskStreams,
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
      const made = await Promise.all(
        some.map((row) => this.createTask(row, batchIdOf(id), { actor, ...terms })),
      );
      taskIds.push(...made.flatMap(({ taskId }) => taskId ?? []));
      missedRows.push(...made.flatMap(({ missed }) => missed ?? []));
      await breathe();
    }
    const created: BatchEvent = { type: 'batch/created', data: { ...terms, taskIds, missedRows } };
    if (taskIds.length + missedRows.length > 0) {
      await this.log.append(batchIdOf(id), 0, [created], newOrigin(actor)).catch(unlessConflict);
    }
    await this.log.erase(id, 'Its rows have become tasks.', () => undefined, newOrigin('system'));
  }

  private async createTask(
    { row, key, request }: UploadedRow,
    batchId: string,
    { actor, roles, budget }: Principal & { readonly budget: number | null },
  ): Promise<{ taskId?: string; missed?: number }> {
    const caller = { actor, roles, idempotencyKey: key };
    const taskId = newTaskId(caller);
    // With no share yet, a task that someone starts by hand cannot spend outside the budget.
    const noShare: TaskEvent[] =
      budget === null
        ? []
        : [{ type: 'task/allotted', data: { batchId, at: 0, tokens: 0, isTurn: false } }];
    const decide = (command: TaskCommand, task: Task): TaskEvent[] => [
      ...taskDecider.decide(command, task),
      ...noShare,
    ];
    try {
      const asked = parseOrRefuse(NewTask, { ...request, start: false });
      const command = await this.creation.prepare(new CreateTask(asked, caller));
      await this.streams.handleWith({ ...taskDecider, decide }, taskId, command, caller, batchId);
      return { taskId };
    } catch (error) {
      if (!isLasting(error)) throw error;
      // Another batch has made it, or it has been erased since.
      if (error.kind === 'key_reused' || error.kind === 'gone') return {};
      // One that was made before a crash stays in the batch, whatever has changed since.
      return (await this.streams.exists(taskId).catch(() => false)) ? { taskId } : { missed: row };
    }
  }
}
