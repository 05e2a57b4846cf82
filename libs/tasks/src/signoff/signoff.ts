import { z } from 'zod';
import { hashValue } from '#text';
import type { TaskEvent } from '../events.js';
import { DELIVERY_UNKNOWN, PUBLISH } from '../gate-kinds.js';
import { ALONE, Rule } from './rule.js';

/** Whose a task is, and how far its approval has come. Plain JSON, so that projections can keep it. */
export const Signoff = z.object({
  owner: z.string(),
  authors: z.array(z.string()).describe('Everyone who has ever owned it.'),
  sharedWith: z.array(z.string()),
  rule: z.object(Rule.shape),
  gate: z
    .object({ kind: z.string(), content: z.string() })
    .nullable()
    .describe('The open gate, with a hash of what it covers.'),
  submission: z
    .object({ by: z.string(), content: z.string(), comment: z.string().nullable() })
    .nullable()
    .describe('It holds for as long as the content is the same.'),
  votes: z.array(z.string()).describe('Who has approved at the open gate.'),
  openComments: z.int(),
  waitsFor: z.enum(['author', 'approver']).nullable(),
  offered: z.boolean().describe('It has come before the approvers, who can see it from then on.'),
  actedAt: z
    .array(z.object({ by: z.string(), seq: z.int() }))
    .describe("The seq of each person's latest submission or decision."),
});
export type Signoff = z.infer<typeof Signoff>;

export const SIGNOFF_TYPES: readonly TaskEvent['type'][] = [
  'task/created',
  'task/ruled',
  'task/assigned',
  'task/shared',
  'task/status',
  'human/approval_requested',
  'human/submitted',
  'human/voted',
  'human/approval_resolved',
  'human/commented',
  'human/comment_resolved',
];

export const initialSignoff = (): Signoff => ({
  owner: '',
  authors: [],
  sharedWith: [],
  rule: ALONE,
  gate: null,
  submission: null,
  votes: [],
  openComments: 0,
  waitsFor: null,
  offered: false,
  actedAt: [],
});

/** Gives back the same object for an event that does not concern it. */
export function evolveSignoff(before: Signoff, event: TaskEvent, by: string, seq: number): Signoff {
  const change = changeOf(before, event, by, seq);
  if (!change) return before;
  const next = { ...before, ...change };
  const waitsFor = whoseTurn(next);
  return { ...next, waitsFor, offered: next.offered || waitsFor === 'approver' };
}

function changeOf(
  { authors, gate, submission, votes, openComments, actedAt }: Signoff,
  { type, data }: TaskEvent,
  by: string,
  seq: number,
): Partial<Signoff> | undefined {
  const acted = (): Pick<Signoff, 'actedAt'> => ({
    actedAt: [...actedAt.filter((act) => act.by !== by), { by, seq }],
  });
  switch (type) {
    case 'task/created':
      return { owner: by, authors: [by] };
    case 'task/ruled':
      return { rule: data, votes: [] };
    case 'task/assigned':
      // Whoever has approved it and then takes it over would be approving their own work.
      return {
        ...data,
        authors: [...new Set([...authors, data.owner])],
        votes: votes.filter((voter) => voter !== data.owner),
      };
    case 'task/shared':
      return data;
    case 'task/status':
      return gate && data.status !== 'awaiting_approval' ? { gate: null, votes: [] } : undefined;
    case 'human/approval_requested': {
      const content = hashValue(data.covers.map(({ hash }) => hash));
      const holds = data.kind !== PUBLISH || submission?.content === content;
      return { gate: { kind: data.kind, content }, submission: holds ? submission : null };
    }
    case 'human/submitted': {
      const { comment = null } = data;
      return { submission: { by, content: gate?.content ?? '', comment }, ...acted() };
    }
    case 'human/voted':
      return { votes: [...votes, by], ...acted() };
    case 'human/approval_resolved':
      if (gate?.kind !== PUBLISH) return undefined;
      return { submission: data.action === 'approve' ? submission : null, ...acted() };
    case 'human/commented':
      return { openComments: openComments + data.comments.length };
    case 'human/comment_resolved':
      return { openComments: openComments - 1 };
    default:
      return undefined;
  }
}

function whoseTurn({ gate, rule, submission, openComments }: Signoff): Signoff['waitsFor'] {
  if (!gate) return null;
  if (gate.kind === DELIVERY_UNKNOWN) return 'approver';
  const isReady = gate.kind === PUBLISH && openComments === 0 && (!rule.submit || submission);
  return isReady ? 'approver' : 'author';
}
