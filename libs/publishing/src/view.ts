import { z } from 'zod';
import { approvedDeliveries, Arrival, DELIVERY_STATES, FORMATS, latest } from '#tasks';
import { Post, publication, PUBLISH, type Task } from '#tasks';

export const PublicationView = z
  .object({
    state: z
      .enum(['none', 'outdated', 'proposed', 'approved'])
      .describe(
        '`proposed` is what the open gate asks about. An `outdated` one will be made anew.',
      ),
    at: z.string().nullable().describe('Nothing is sent before this time.'),
    problems: z.array(z.string()).describe('With any, it cannot be approved.'),
    channels: z.array(
      z.object({
        channel: z.string(),
        destination: z.string().nullable(),
        format: z.enum(FORMATS),
        title: z.string().nullable(),
        summary: z.string().nullable(),
        content: z.string().describe('The approved bytes. A picture is `images/<name>` in them.'),
        draft: z.boolean().describe("It is left among the channel's drafts."),
        cover: z.string().nullable(),
        images: z.array(z.string()),
        replaces: z.object(Post.shape).nullable().describe('The earlier post that it updates.'),
        delivery: z
          .object({
            state: z.enum(DELIVERY_STATES),
            attempts: z.int(),
            message: z.string().nullable(),
            arrival: z.object(Arrival.shape).nullable(),
          })
          .nullable()
          .describe('Null until it is approved.'),
      }),
    ),
  })
  .meta({ id: 'Publication' });
export type PublicationView = z.infer<typeof PublicationView>;

export function viewPublication(task: Task): PublicationView {
  const { renditions = [], at = null, problems = [] } = latest(task, publication)?.content ?? {};
  const deliveries = approvedDeliveries(task);
  const channels = renditions.map((rendition, index) => {
    const { channel, parts, format = 'markdown', title = null, summary = null } = rendition;
    const { destination = null, draft = false, cover = null, replaces = null } = rendition;
    const one = deliveries?.[index];
    return {
      channel,
      destination,
      format,
      title,
      summary,
      content: parts.join(''),
      draft,
      cover,
      images: [...(rendition.images ?? [])],
      replaces,
      delivery: one
        ? { state: one.state, attempts: one.attempts, message: one.message, arrival: one.arrival }
        : null,
    };
  });
  return { state: deliveries ? 'approved' : stateOf(task), at, problems: [...problems], channels };
}

function stateOf(task: Task): PublicationView['state'] {
  if (!latest(task, publication)) return 'none';
  return task.gate?.kind === PUBLISH ? 'proposed' : 'outdated';
}
