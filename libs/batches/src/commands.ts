import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Projections } from '#projections';
import { CancelTask, TaskGuard, taskKeysProjection, tasksProjection } from '#task-api';
import { hasEnded } from '#tasks';
import { Batches } from './batches.js';
import { Members } from './feeding/members.js';
import { Intake } from './intake/intake.js';
import { Preview, type SheetOptions } from './intake/preview.js';
import { isLasting } from './lasting.js';
import { BatchQueries } from './queries.js';
import { BatchView } from './views.js';

export const Created = z.object({
  batch: BatchView.nullable().describe('Null if every row was a task already.'),
  preview: Preview,
});
export type Created = z.infer<typeof Created>;

export const NewBudget = z.strictObject({ budget: z.int().min(1).max(1e12) });
export type NewBudget = z.infer<typeof NewBudget>;

export const CancelRequest = z
  .strictObject({
    keepStarted: z.boolean().optional().describe('Cancel only the tasks that have not started.'),
  })
  .default({});
export type CancelRequest = z.infer<typeof CancelRequest>;

export const Cancelled = z.object({
  batch: BatchView,
  cancelled: z.int(),
  notCancelled: z
    .array(z.object({ taskId: z.string(), reason: z.string() }))
    .describe('Tasks that had already ended are not listed.'),
});
export type Cancelled = z.infer<typeof Cancelled>;

@Injectable()
export class BatchCommands {
  constructor(
    private readonly intake: Intake,
    private readonly batches: Batches,
    private readonly queries: BatchQueries,
    private readonly members: Members,
    private readonly projections: Projections,
    private readonly guard: TaskGuard,
    private readonly commands: CommandBus,
  ) {}

  async create(bytes: Uint8Array, options: SheetOptions, by: Principal): Promise<Created> {
    const { preview, batchId } = await this.intake.create(bytes, options, by);
    const isMade = batchId !== null && (await this.batches.read(batchId)).version > 0;
    return { batch: isMade ? await this.viewAfterMany(batchId, by) : null, preview };
  }

  async raiseBudget(id: string, budget: number, by: Principal): Promise<BatchView> {
    await this.batches.open(id, by, 'change');
    await this.batches.handle(id, { type: 'RaiseBudget', data: { budget } }, by);
    return this.queries.get(id, by);
  }

  /** Puts the tasks that failed, or could not be started, back in the line. */
  async retry(id: string, by: Principal): Promise<BatchView> {
    const batch = await this.batches.open(id, by, 'change');
    const taskIds: string[] = [];
    for (const { id: taskId, status } of await this.queries.tallies(batch)) {
      const isStuck = status === 'failed' || (status === 'pending' && batch.refused.has(taskId));
      const admit = (): Promise<void> => this.guard.admit(taskId, by, ['author']);
      if (isStuck && (await refusalOf(admit)) === null) taskIds.push(taskId);
    }
    await this.batches.handle(id, { type: 'Requeue', data: { taskIds } }, by);
    return this.queries.get(id, by);
  }

  /** The batch first, so that nothing more starts. A repeat cancels whatever is left. */
  async cancel(id: string, { keepStarted }: CancelRequest, by: Principal): Promise<Cancelled> {
    const batch = await this.batches.open(id, by, 'change');
    await this.batches.handle(id, { type: 'Cancel', data: {} }, by);
    const report: Omit<Cancelled, 'batch'> = { cancelled: 0, notCancelled: [] };
    // Those that are spending come first.
    for (const taskId of new Set([...batch.out.keys(), ...batch.taskIds])) {
      const task = (await this.members.read(taskId))?.task;
      await breathe();
      if (!task || hasEnded(task.status) || (keepStarted && task.pin !== null)) continue;
      const reason = await refusalOf(async () => {
        await this.guard.admit(taskId, by, ['author']);
        await this.commands.execute(new CancelTask(taskId, { actor: by.actor }));
      });
      if (reason === null) report.cancelled++;
      else report.notCancelled.push({ taskId, reason });
    }
    return { batch: await this.viewAfterMany(id, by), ...report };
  }

  /** The work is done, so a list that needs a while to take it in is no reason to answer 503. */
  private async viewAfterMany(id: string, by: Principal): Promise<BatchView> {
    await this.projections.catchUp([tasksProjection.name, taskKeysProjection.name]);
    return this.queries.get(id, by);
  }
}

async function refusalOf(act: () => Promise<void>): Promise<string | null> {
  try {
    await act();
    return null;
  } catch (error) {
    if (!isLasting(error)) throw error;
    return error.kind === 'not_found' ? 'It has passed to someone else.' : error.message;
  }
}
