import { hash } from 'node:crypto';
import { z } from 'zod';
import type { WebhookSettings } from '#config';
import type { Channel, Parcel } from '#engine';
import { signedHeaders, type ServiceClient } from '#outbound';
import { picturePath, urlIn } from '#tasks';
import { call, jsonIn } from './service.js';

/** What a receiver may say of where it has put the text. */
const Acknowledgement = z.object({
  id: z
    .union([z.string().min(1).max(200), z.int()])
    .transform(String)
    .optional()
    .catch(undefined),
  url: z.string().max(2000).optional().catch(undefined),
});

/** Sent at least once, always under one id and with the same body. */
export function webhookChannel({ url, secrets }: WebhookSettings, client: ServiceClient): Channel {
  const { origin } = new URL(url);
  return {
    name: 'webhook',
    // The path may be a credential. This much of its hash shows a change, and gives nothing away.
    destination: `${origin}#${hash('sha256', url, 'hex').slice(0, 6)}`,
    formats: ['markdown', 'html'],
    html: 'body',
    updates: 'any',
    async deliver(parcel) {
      const [id, body] = [`msg_${parcel.id}`, bodyOf(parcel)];
      const request = { headers: signedHeaders(secrets, id, body), body, signal: parcel.signal };
      const reply = await call(client, url, { ...request, publishes: true });
      if (reply.status === 410) throw new Error('It answered 410: the receiver wants no more.');
      if (reply.status >= 300) throw new Error(`It answered ${reply.status}.`);
      const said = jsonIn(reply, Acknowledgement);
      const address = urlIn(said?.url ?? '');
      return {
        location: address.url ?? `${id} at ${origin}`,
        ...address,
        remoteId: said?.id ?? id,
      };
    },
  };
}

function bodyOf(parcel: Parcel): string {
  const { taskId, title = null, summary = null, format = 'markdown', cover, replaces } = parcel;
  return JSON.stringify({
    type: replaces ? 'article.corrected' : 'article.published',
    data: {
      taskId,
      title,
      summary,
      format,
      content: parcel.text,
      cover: cover ? picturePath(cover) : null,
      images: parcel.attachments.map(({ name, mediaType, bytes }) => ({
        path: picturePath(name),
        mediaType,
        base64: bytes.toString('base64'),
      })),
      replaces: replaces
        ? { taskId: replaces.taskId, id: replaces.remoteId ?? null, url: replaces.url ?? null }
        : null,
    },
  });
}
