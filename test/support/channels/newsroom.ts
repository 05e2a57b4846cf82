import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import type { BodyOf, Task } from '#sdk';
import type { Server } from '../world.js';
import { Receiver } from './receiver.js';
import { Relay } from './relay.js';
import { LocalWechat } from './wechat.js';
import { hasWordpress, startWordpress, type Wordpress } from './wordpress.js';

/** A PNG of random grey pixels, which does not compress. */
export function pngOf(side = 8): Blob {
  const chunk = (type: string, data: Buffer): Buffer => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  const rows = Array.from({ length: side }, () => [Buffer.alloc(1), randomBytes(side)]).flat();
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return new Blob([Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks])]);
}

export type Remote = 'wordpress' | 'wechat' | 'webhook';

/** Every outside channel, each behind a relay. WordPress is there where it is installed. */
export class Newsroom {
  private constructor(
    readonly wordpress: Wordpress | null,
    readonly wechat: LocalWechat,
    readonly receiver: Receiver,
    readonly relays: Record<Remote, Relay>,
  ) {}

  static async open(withWordpress = hasWordpress): Promise<Newsroom> {
    const wordpress = withWordpress ? await startWordpress() : null;
    const [wechat, receiver] = [new LocalWechat(), new Receiver()];
    return new Newsroom(wordpress, wechat, receiver, {
      wordpress: await Relay.to(wordpress?.service ?? (() => ({ status: 404, body: '' }))),
      wechat: await Relay.to(wechat.service),
      webhook: await Relay.to(receiver.service),
    });
  }

  get remotes(): Remote[] {
    return [...(this.wordpress ? ['wordpress' as const] : []), 'wechat', 'webhook'];
  }

  get settings(): Record<string, string> {
    const { wordpress, wechat, receiver, relays } = this;
    return {
      ...(wordpress && { WORDPRESS_URL: relays.wordpress.url, ...wordpress.settings }),
      ...wechat.settings,
      WECHAT_API_BASE: `${relays.wechat.url}/cgi-bin`,
      WEBHOOK_URL: `${relays.webhook.url}/hooks/a-token-in-the-path`,
      WEBHOOK_SECRET: receiver.secret,
      CHANNEL_RETRY_DELAY_MS: '5',
    };
  }

  /** Lets the default scenario's plans name them. */
  async allowIn({ client }: Server): Promise<void> {
    const [target] = (await client.listTargets()).items;
    const otherChannels = ['manual', ...this.remotes];
    await client.catalog.scenarios.change(target?.id ?? '', { otherChannels });
  }

  async close(): Promise<void> {
    for (const relay of Object.values(this.relays)) relay.close();
    await this.wordpress?.stop();
  }
}

/** Gives a task a cover and this plan, and waits for its gate. */
export async function planned(server: Server, id: string, plan: BodyOf<'editPlan'>): Promise<Task> {
  const { name } = await server.client.publishing.uploadImage(id, pngOf());
  await server.client.publishing.editPlan(id, { cover: name, ...plan });
  return server.atRest(id);
}
