import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { evolveBatch, initialBatch, type Batch, type BatchEvent } from './batch.js';

/** What a person can do to a batch. */
export type BatchCommand =
  | Command<'RaiseBudget', { budget: number }>
  | Command<'Requeue', { taskIds: readonly string[] }>
  | Command<'Cancel', Record<string, never>>;

function decide({ type, data }: BatchCommand, batch: Batch): BatchEvent[] {
  switch (type) {
    case 'RaiseBudget':
      if (batch.budget === null) throw new Refusal('conflict', 'The batch has no budget to raise.');
      if (data.budget < batch.budget) {
        throw new Refusal('invalid', `budget: must be more than the present ${batch.budget}`);
      }
      return data.budget === batch.budget ? [] : [{ type: 'batch/budget_raised', data }];
    case 'Requeue': {
      if (batch.isCancelled) throw new Refusal('conflict', 'The batch has been cancelled.');
      const taskIds = data.taskIds.filter((id) => !batch.line.has(id));
      return taskIds.length === 0 ? [] : [{ type: 'batch/requeued', data: { taskIds } }];
    }
    case 'Cancel':
      return batch.isCancelled ? [] : [{ type: 'batch/cancelled', data: {} }];
  }
}

export const batchDecider = (id: string): Decider<Batch, BatchCommand, BatchEvent> => ({
  decide,
  evolve: evolveBatch,
  initialState: () => initialBatch(id),
});
