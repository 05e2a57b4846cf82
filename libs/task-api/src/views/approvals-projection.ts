import { z } from 'zod';
import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import type { TaskEvent } from '#tasks';

export const OpenApproval = z
  .object({
    id: z.string(),
    taskId: z.string(),
    kind: z.string(),
    title: z.string(),
    note: z.string().nullable(),
    extractive: z.boolean(),
    requestedAt: z.string(),
  })
  .meta({ id: 'OpenApproval' });
export type OpenApproval = z.infer<typeof OpenApproval>;

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  position: kit.int('position').notNull(),
  kind: kit.id('kind').notNull(),
  approval: kit.json<OpenApproval>('approval').notNull(),
});

export const approvalsProjection: StateProjection<ReturnType<typeof columns>, TaskEvent> = {
  name: 'approvals',
  version: 1,
  columns,
  primaryKey: ['taskId'],
  indexes: [{ on: ['position'] }, { on: ['kind', 'position'] }],
  types: ['human/approval_requested', 'task/status'],
  texts: ['title', 'note'],
  fold(row, { type, data, id: position, streamId: taskId, ts: requestedAt }) {
    if (type === 'task/status') return data.status === 'awaiting_approval' ? row : null;
    if (type !== 'human/approval_requested') return row;
    const { approvalId: id, kind, title, note = null, extractive } = data;
    const approval = { id, taskId, kind, title, note, extractive, requestedAt };
    return { taskId, position, kind, approval };
  },
};
