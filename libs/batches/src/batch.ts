import { z } from 'zod';
import { Role } from '#access';
import { Refusal } from '#errors';
import { eventType, type EventOf } from '#event-log';

const taskId = z.string();

/** Ids and numbers only. Nothing erases a batch, so it must hold nothing that a person wrote. */
export const batchEvents = {
  'batch/created': eventType(
    z
      .strictObject({
        /** Those of the credential that it was uploaded with. */
        roles: z.array(Role),
        budget: z.int().nullable(),
        taskIds: z.array(taskId),
        /** Rows that passed the preview, and were refused by the time that they were created. */
        missedRows: z.array(z.int()),
      })
      .describe("A batch's tasks were created. The actor is its owner."),
  ),
  'batch/released': eventType(
    z
      .strictObject({ taskId, tokens: z.int().nullable(), isTurn: z.boolean() })
      .describe(
        'A task may run, and spend up to `tokens` in all. It is logged before the task is told.',
      ),
  ),
  'batch/rested': eventType(
    z
      .strictObject({ taskId, spent: z.int(), isRefused: z.boolean() })
      .describe('A task has had its turn, or was refused a start.'),
  ),
  'batch/reclaimed': eventType(
    z
      .strictObject({ taskId, tokens: z.int() })
      .describe(
        'A task can spend no more than `tokens` in all. It is logged after the task is told.',
      ),
  ),
  'batch/idle': eventType(
    z
      .strictObject({ isShort: z.boolean() })
      .describe('Nothing more can be done until a person acts.'),
  ),
  'batch/budget_raised': eventType(
    z.strictObject({ budget: z.int() }).describe("A person raised the batch's budget."),
  ),
  'batch/requeued': eventType(
    z
      .strictObject({ taskIds: z.array(taskId) })
      .describe('A person gave tasks that had failed or could not start another turn.'),
  ),
  'batch/cancelled': eventType(z.strictObject({}).describe('A person cancelled the batch.')),
};
export type BatchEvent = EventOf<typeof batchEvents>;

export interface Release {
  /** The seq of its event. */
  readonly at: number;
  readonly tokens: number | null;
  readonly isTurn: boolean;
}

export interface Batch {
  readonly id: string;
  version: number;
  owner: string;
  createdAt: string;
  roles: readonly Role[];
  budget: number | null;
  taskIds: readonly string[];
  missedRows: readonly number[];
  /** The tasks that wait for their turn, in order. */
  readonly line: Set<string>;
  /** Released, and not yet seen at rest. */
  readonly out: Map<string, Release>;
  /** Those that could not be started when their turn came. */
  readonly refused: Set<string>;
  /** The most that each task has spent or may spend. Their sum never passes the budget. */
  readonly held: Map<string, number>;
  heldInAll: number;
  /** At rest, and perhaps holding more than they have spent. */
  readonly spare: Set<string>;
  /** The most that one task has spent. */
  largest: number;
  idle: { readonly isShort: boolean } | null;
  isCancelled: boolean;
}

export const initialBatch = (id: string): Batch => ({
  id,
  version: 0,
  owner: '',
  createdAt: '',
  roles: [],
  budget: null,
  taskIds: [],
  missedRows: [],
  line: new Set(),
  out: new Map(),
  refused: new Set(),
  held: new Map(),
  heldInAll: 0,
  spare: new Set(),
  largest: 0,
  idle: null,
  isCancelled: false,
});

export const isBatchId = (id: string): boolean => /^batch-[0-9a-f]{16}$/.test(id);

export const noSuchBatch = (): Refusal => new Refusal('not_found', 'There is no such batch.');

/** Updates `batch` in place, since copying its collections would make a fold quadratic. */
export function evolveBatch(
  batch: Batch,
  event: BatchEvent & { actor?: string; ts?: string },
): Batch {
  const { type, data } = event;
  batch.version++;
  batch.idle = type === 'batch/idle' ? data : null;
  switch (type) {
    case 'batch/created':
      for (const id of data.taskIds) batch.line.add(id);
      return Object.assign(batch, data, { owner: event.actor, createdAt: event.ts });
    case 'batch/released':
      for (const ids of [batch.line, batch.spare, batch.refused]) ids.delete(data.taskId);
      batch.out.set(data.taskId, { at: batch.version, tokens: data.tokens, isTurn: data.isTurn });
      return data.tokens === null ? batch : holding(batch, data.taskId, data.tokens);
    case 'batch/rested':
      batch.out.delete(data.taskId);
      if (data.isRefused) batch.refused.add(data.taskId);
      if (batch.budget !== null) batch.spare.add(data.taskId);
      return Object.assign(batch, { largest: Math.max(batch.largest, data.spent) });
    case 'batch/reclaimed':
      batch.spare.delete(data.taskId);
      return holding(batch, data.taskId, data.tokens);
    case 'batch/budget_raised':
      return Object.assign(batch, data);
    case 'batch/requeued':
      for (const id of data.taskIds) {
        batch.line.add(id);
        batch.refused.delete(id);
      }
      return batch;
    case 'batch/cancelled':
      batch.line.clear();
      return Object.assign(batch, { isCancelled: true });
    case 'batch/idle':
      return batch;
  }
}

function holding(batch: Batch, id: string, tokens: number): Batch {
  batch.heldInAll += tokens - (batch.held.get(id) ?? 0);
  batch.held.set(id, tokens);
  return batch;
}
