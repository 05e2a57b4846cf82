import { z } from 'zod';
import type { TaskSummary } from '#task-api';
import type { Batch } from './batch.js';

export const BatchSummary = z
  .object({
    id: z.string(),
    state: z
      .enum(['running', 'out_of_budget', 'finished', 'cancelled'])
      .describe('It is finished once each task has had its turn and come to rest.'),
    opening: z.string().nullable().describe("Of its first task's brief, if you may read that."),
    owner: z.string(),
    createdAt: z.string(),
    total: z.int(),
    waiting: z.int().describe('Tasks whose turn has not come.'),
    running: z.int(),
    budget: z.int().nullable(),
  })
  .meta({ id: 'BatchSummary' });
export type BatchSummary = z.infer<typeof BatchSummary>;

export const BatchView = BatchSummary.extend({
  byStatus: z.record(z.string(), z.int()).describe('Erased tasks are counted as `erased`.'),
  usage: z.object({
    totalTokens: z.int(),
    cost: z.number().nullable().describe('Null unless every call had a price.'),
  }),
  refused: z.array(z.string()).describe('Tasks that could not be started when their turn came.'),
  missedRows: z.array(z.int()).describe('Rows that were refused between preview and creation.'),
}).meta({ id: 'Batch' });
export type BatchView = z.infer<typeof BatchView>;

export function summarise(batch: Batch, first: TaskSummary | undefined): BatchSummary {
  const { id, owner, createdAt, taskIds, line, out, budget, idle, isCancelled } = batch;
  const resting = idle?.isShort ? 'out_of_budget' : 'finished';
  return {
    id,
    state: isCancelled ? 'cancelled' : idle ? resting : 'running',
    opening: first?.brief.slice(0, 200).toWellFormed() ?? null,
    owner,
    createdAt,
    total: taskIds.length,
    waiting: line.size,
    running: out.size,
    budget,
  };
}

export type Tally = Pick<TaskSummary, 'id' | 'status' | 'usage'>;

export function progressOf(
  batch: Batch,
  tasks: readonly Tally[],
): Omit<BatchView, keyof BatchSummary> {
  const erased = batch.taskIds.length - tasks.length;
  const byStatus: Record<string, number> = erased > 0 ? { erased } : {};
  for (const { status } of tasks) byStatus[status] = (byStatus[status] ?? 0) + 1;
  const used = tasks.map(({ usage }) => usage).filter(({ calls }) => calls > 0);
  const isPriced = used.length > 0 && used.every(({ cost }) => cost !== null);
  const cost = used.reduce((sum, usage) => sum + (usage.cost ?? 0), 0);
  const isStuck = ({ id, status }: Tally): boolean =>
    batch.refused.has(id) && (status === 'pending' || status === 'failed');
  return {
    byStatus,
    usage: {
      totalTokens: used.reduce((sum, usage) => sum + usage.totalTokens, 0),
      cost: isPriced ? Math.round(cost * 1e9) / 1e9 : null,
    },
    refused: tasks.filter(isStuck).map(({ id }) => id),
    missedRows: [...batch.missedRows],
  };
}
