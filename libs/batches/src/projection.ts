import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import { batchEvents, type BatchEvent } from './batch.js';
import type { UploadEvent } from './intake/upload.js';

const columns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  position: kit.int('position').notNull(),
  owner: kit.id('owner').notNull(),
  /** An upload's row goes when its stream is erased, which is once its batch has been made. */
  phase: kit.id('phase').$type<'upload' | 'active' | 'idle'>().notNull(),
});

/** It reads no event of a task, so it costs tasks nothing. */
export const batchesProjection: StateProjection<
  ReturnType<typeof columns>,
  BatchEvent | UploadEvent
> = {
  name: 'batches',
  version: 1,
  columns,
  primaryKey: ['streamId'],
  indexes: [{ on: ['position'] }, { on: ['phase', 'position'] }, { on: ['owner', 'position'] }],
  types: [...Object.keys(batchEvents), 'batch/uploaded'],
  texts: [],
  fold(row, { type, streamId, id, actor }) {
    const phase = type === 'batch/uploaded' ? 'upload' : type === 'batch/idle' ? 'idle' : 'active';
    if (row?.phase === phase) return row;
    return { streamId, position: row?.position ?? id, owner: row?.owner ?? actor, phase };
  },
};
