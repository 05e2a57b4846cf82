import type { Action, Gate } from '#tasks';
import { ofType, type Events } from './events.js';
import { findRevision, type SavedRevision } from './revisions.js';

export interface Answer {
  readonly seq: number;
  readonly at: string;
  readonly by: string;
  readonly action: Action;
  readonly comment: string | null;
}

/** A question that was put to a person. One that an edit or a cancellation closed has no answers. */
export interface Approval {
  readonly approvalId: string;
  readonly seq: number;
  readonly requestedAt: string;
  readonly kind: string;
  readonly title: string;
  readonly note: string | null;
  readonly covers: readonly (Gate['covers'][number] & { readonly file: string | null })[];
  readonly answers: readonly Answer[];
}

export function approvalsIn(events: Events, revisions: readonly SavedRevision[]): Approval[] {
  const votes = ofType(events, 'human/voted').map((vote) => ({
    ...vote,
    data: { ...vote.data, action: 'approve' as const },
  }));
  const resolutions = [...votes, ...ofType(events, 'human/approval_resolved')];
  return ofType(events, 'human/approval_requested').map(({ seq, ts, data }) => ({
    approvalId: data.approvalId,
    seq,
    requestedAt: ts,
    kind: data.kind,
    title: data.title,
    note: data.note ?? null,
    covers: data.covers.map((one) => ({
      ...one,
      file: findRevision(revisions, one)?.file ?? null,
    })),
    answers: resolutions
      .filter((answer) => answer.data.approvalId === data.approvalId && answer.seq > seq)
      .map((answer) => ({
        seq: answer.seq,
        at: answer.ts,
        by: answer.actor,
        action: answer.data.action,
        comment: answer.data.comment ?? null,
      })),
  }));
}
