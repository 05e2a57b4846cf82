import { z } from 'zod';
import { Problem, Service } from '../events.js';
import { AT_ONCE, NoticeKind, NoticeStatus, type Notice } from '../notice.js';

const ProblemView = z.object(Problem.shape).meta({ id: 'NoticeProblem' });

export const NoticeView = z
  .object({
    id: z.string(),
    destination: Service,
    kind: NoticeKind,
    taskId: z.string().nullable().describe('Null for a digest or a test.'),
    title: z.string().nullable().describe("The task's, as it is now. It need not have been sent."),
    count: z.int().describe('How many pieces of news it was queued with.'),
    status: NoticeStatus,
    attempts: z.int(),
    problem: ProblemView.nullable().describe('What went wrong last, unless it has been sent.'),
    queuedAt: z.string(),
    attemptedAt: z.string().nullable(),
    retryAt: z.string().nullable(),
  })
  .meta({ id: 'Notice' });
export type NoticeView = z.infer<typeof NoticeView>;

export const DestinationView = z
  .object({
    name: Service,
    signed: z.boolean(),
    state: z.enum(['on', 'paused', 'gone']),
    pausedUntil: z.string().nullable(),
    attemptedAt: z.string().nullable().describe('The latest attempt at its present URL.'),
    problem: ProblemView.nullable().describe('What went wrong in that attempt.'),
  })
  .meta({ id: 'NoticeDestination' });
export type DestinationView = z.infer<typeof DestinationView>;

export const isoOf = (ms: number | null): string | null =>
  ms === null ? null : new Date(ms).toISOString();

export function toView(notice: Notice, title: string | null = null): NoticeView {
  const { id, destination, kind, taskId, count, status, attempts, problem, dueAt } = notice;
  const asKept = { id, destination, kind, taskId, count, status, attempts, problem };
  return {
    ...asKept,
    title,
    queuedAt: new Date(notice.queuedAt).toISOString(),
    attemptedAt: isoOf(notice.attemptedAt),
    retryAt: isoOf(problem && dueAt !== AT_ONCE ? dueAt : null),
  };
}
