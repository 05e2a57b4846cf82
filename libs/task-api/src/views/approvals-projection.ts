import { z } from 'zod';
import type { ColumnKit, Row } from '#database';
import type { Recorded } from '#event-log';
import type { StateProjection } from '#projections';
import { authorsOf, evolveSignoff, hasEnded, initialSignoff, SIGNOFF_TYPES } from '#tasks';
import { PUBLISH, type Signoff, type TaskEvent } from '#tasks';
import { actorList, REACH_INDEXES, reachColumns, reachOf } from '../signoff/reach.js';

const Question = z.object({
  id: z.string(),
  taskId: z.string(),
  kind: z.string(),
  title: z.string(),
  note: z.string().nullable(),
  extractive: z.boolean(),
  requestedAt: z.string(),
  waitingSince: z.string().describe('When it came to those whom it now waits for.'),
});
export type Question = z.infer<typeof Question>;

export const OpenApproval = Question.extend({
  owner: z.string(),
  waitsFor: z.enum(['author', 'approver']).nullable(),
  votes: z.array(z.string()),
  needed: z.int(),
  openComments: z.int(),
}).meta({ id: 'OpenApproval' });
export type OpenApproval = z.infer<typeof OpenApproval>;

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  /** The id of the event since which it has waited. Null, like `kind`, while no gate is open. */
  position: kit.int('position'),
  kind: kit.id('kind'),
  waitsFor: kit.id('waits_for'),
  ...reachColumns(kit),
  /** Null if any approver will do. */
  approvers: kit.text('approvers'),
  /** Its authors, and those who have voted. */
  barred: kit.text('barred').notNull(),
  approval: kit.json<Question>('approval'),
  signoff: kit.json<Signoff>('signoff').notNull(),
});
type Waiting = Row<ReturnType<typeof columns>>;

/** A row for each task that has not ended, since its people are known before any gate opens. */
export const approvalsProjection: StateProjection<ReturnType<typeof columns>, TaskEvent> = {
  name: 'approvals',
  version: 2,
  columns,
  primaryKey: ['taskId'],
  indexes: [
    { on: ['position'] },
    { on: ['kind', 'position'] },
    { on: ['waitsFor', 'position'] },
    ...REACH_INDEXES,
  ],
  types: SIGNOFF_TYPES,
  texts: ['title', 'note', 'comment', 'owner', 'sharedWith', 'approvers'],
  fold(row, event) {
    if (event.type === 'task/status' && hasEnded(event.data.status)) return null;
    const before = event.type === 'task/created' ? initialSignoff() : row?.signoff;
    const signoff = before && evolveSignoff(before, event, event.actor, event.seq);
    if (!signoff || signoff === before) return row;
    const { waitsFor, rule, votes, gate } = signoff;
    return {
      taskId: event.streamId,
      ...waiting(row, event, waitsFor),
      kind: gate?.kind ?? null,
      waitsFor,
      ...reachOf(signoff),
      approvers: rule.approvers && actorList(rule.approvers),
      barred: actorList(gate?.kind === PUBLISH ? [...authorsOf(signoff), ...votes] : []),
      signoff,
    };
  },
};

function waiting(
  row: Waiting | null,
  { type, data, id: position, streamId: taskId, ts }: Recorded<TaskEvent>,
  waitsFor: Signoff['waitsFor'],
): Pick<Waiting, 'position' | 'approval'> {
  if (type === 'human/approval_requested') {
    const { approvalId: id, kind, title, note = null, extractive } = data;
    const times = { requestedAt: ts, waitingSince: ts };
    return { position, approval: { id, taskId, kind, title, note, extractive, ...times } };
  }
  if (waitsFor === null || !row?.approval) return { position: null, approval: null };
  return waitsFor === row.waitsFor
    ? { position: row.position, approval: row.approval }
    : { position, approval: { ...row.approval, waitingSince: ts } };
}
