import type { Redact, Settings } from '#config';
import type { Channel } from '#engine';
import type { ServiceClient } from '#outbound';
import type { Arrival } from '#tasks';
import { fileChannel } from './file.js';
import { manualChannel } from './manual.js';
import { webhookChannel } from './webhook.js';
import { wechatChannel } from './wechat.js';
import { wordpressChannel } from './wordpress.js';

const PAUSES = [1, 2, 4, 8, 16];

/** The two that need no settings, and those whose credentials are set. */
export function configuredChannels(
  { dataDir, channels }: Pick<Settings, 'dataDir' | 'channels'>,
  client: ServiceClient,
  redact: Redact,
): Channel[] {
  const { wordpress, wechat, webhook, retryDelayMs } = channels;
  const remote = [
    wordpress && wordpressChannel(wordpress, client),
    wechat && wechatChannel(wechat, client, retryDelayMs),
    webhook && webhookChannel(webhook, client),
  ].flatMap((channel) => (channel ? withoutSecrets(channel, redact) : []));
  const pausesMs = PAUSES.map((times) => times * retryDelayMs);
  return [fileChannel(dataDir), manualChannel, ...remote.map((one) => ({ ...one, pausesMs }))];
}

/** A service may echo what it was sent, and its words go in the log. */
function withoutSecrets(channel: Channel, redact: Redact): Channel {
  return {
    ...channel,
    async deliver(parcel) {
      try {
        const { url, ...arrival } = await channel.deliver(parcel);
        const redacted = JSON.parse(redact(JSON.stringify(arrival))) as Arrival;
        return { ...redacted, ...(url !== undefined && redact(url) === url && { url }) };
      } catch (error) {
        if (error instanceof Error) error.message = redact(error.message);
        throw error;
      }
    },
  };
}
