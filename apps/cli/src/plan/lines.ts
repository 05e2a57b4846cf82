import type { INestApplicationContext } from '@nestjs/common';
import { viewPublication, type PublicationView } from '#publishing';
import { TaskStreams } from '#task-api';
import { foldTask } from '#tasks';

export async function publicationOf(
  context: INestApplicationContext,
  taskId: string,
  version?: number,
): Promise<PublicationView> {
  return viewPublication(foldTask(await context.get(TaskStreams).read(taskId, version)));
}

/** What an approval sends, where to, and when. */
export function planLines({ channels, at }: PublicationView): string[] {
  const lines = channels.map((one) => {
    const { channel, destination, format, draft, cover, images, replaces, delivery } = one;
    const facts = [
      format,
      draft && 'as a draft',
      cover && 'with a cover',
      images.length > 0 && `pictures: ${images.length}`,
      replaces && `in place of ${replaces.location}`,
      delivery &&
        `${delivery.state} ${delivery.arrival?.location ?? delivery.message ?? ''}`.trim(),
    ];
    const title = one.title ? `\n  ${one.title}` : '';
    return `To ${channel}${destination ? ` (${destination})` : ''}: ${facts.filter(Boolean).join(', ')}${title}`;
  });
  return [...lines, ...(at ? [`Not before ${at}`] : [])];
}
