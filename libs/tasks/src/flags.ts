import { z } from 'zod';
import { eventType, unchanged, type EventOf } from '#event-log';
import { Post } from './delivery/events.js';

const Withdrawn = z.strictObject({
  /** The input that is no longer to be relied on. */
  key: z.string(),
  title: z.string(),
  reason: z.string(),
  by: z.string(),
});

export const flagEvents = {
  'task/input_withdrawn': eventType(
    Withdrawn.extend({ published: z.boolean() }).describe(
      'A source was withdrawn too late to change the task. `published` says that what went out ' +
        'rests on it.',
    ),
  ),
  'task/correction_begun': eventType(
    z
      .strictObject({ taskId: z.string(), reason: z.string().optional() })
      .describe('A correction of this task was begun, as the task `taskId`.'),
    unchanged,
  ),
  'task/correction_ended': eventType(
    z
      .strictObject({ taskId: z.string(), published: z.boolean() })
      .describe('That correction was published, or given up.'),
  ),
  'task/corrects': eventType(
    z
      .strictObject({ taskId: z.string(), posts: z.array(Post).optional() })
      .describe('This task corrects `taskId`, and may update its `posts`.'),
    unchanged,
  ),
  'task/link_corrected': eventType(
    z
      .strictObject({
        taskId: z.string(),
        correctionId: z.string(),
        state: z.enum(['begun', 'published', 'given_up']),
      })
      .describe('How far the correction of a linked article, `taskId`, has come.'),
  ),
  'task/link_cleared': eventType(
    z
      .strictObject({ corrections: z.array(z.string()), reason: z.string() })
      .describe('A person found that those corrections do not bear on this task.'),
  ),
};
export type FlagEvent = EventOf<typeof flagEvents>;

export const FLAG_TYPES = Object.keys(flagEvents) as FlagEvent['type'][];

/** What has turned out to be wrong with something published, and what is being done about it. */
export const Flags = z.object({
  withdrawn: z.array(z.object(Withdrawn.shape)).describe('Sources that its published text cites.'),
  linked: z
    .array(z.object({ taskId: z.string(), correctionId: z.string(), published: z.boolean() }))
    .describe('Corrections of the same piece in another language or target.'),
  correction: z
    .object({ taskId: z.string(), published: z.boolean() })
    .nullable()
    .describe('The task that corrects it, unless that was given up.'),
  corrects: z
    .object({ taskId: z.string(), seq: z.int() })
    .nullable()
    .describe(
      "The task that this one corrects, and the seq at which this one still had that one's text.",
    ),
});
export type Flags = z.infer<typeof Flags>;

const NONE: Flags = { withdrawn: [], linked: [], correction: null, corrects: null };

/** Null for nearly every task. */
export function evolveFlags(
  flags: Flags | null,
  event: { type: string },
  seq: number,
): Flags | null {
  const { type, data } = event as FlagEvent | { type: 'task/revised'; data: object };
  const before = flags ?? NONE;
  switch (type) {
    case 'task/input_withdrawn': {
      const { published, ...what } = data;
      return published ? { ...before, withdrawn: [...before.withdrawn, what] } : flags;
    }
    case 'task/revised':
      // It can be changed, so nothing went out after all.
      return flags && { ...flags, withdrawn: [] };
    case 'task/correction_begun':
      return { ...before, correction: { taskId: data.taskId, published: false } };
    case 'task/correction_ended':
      return { ...before, correction: data.published ? data : null };
    case 'task/corrects':
      return { ...before, corrects: { taskId: data.taskId, seq } };
    case 'task/link_corrected': {
      const { state, ...link } = data;
      const others = before.linked.filter(({ correctionId }) => correctionId !== link.correctionId);
      const own = state === 'given_up' ? [] : [{ ...link, published: state === 'published' }];
      return { ...before, linked: [...others, ...own] };
    }
    case 'task/link_cleared':
      return {
        ...before,
        linked: before.linked.filter((one) => !data.corrections.includes(one.correctionId)),
      };
    default:
      return flags;
  }
}
