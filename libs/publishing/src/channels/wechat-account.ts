import { z } from 'zod';
import type { Attachment } from '#engine';
import { NO_SUCH_MEDIA, WechatFault, type WechatApi } from './wechat-api.js';

const Id = z.string().min(1).max(200);
const Address = z.url({ protocol: /^https?$/ }).max(2000);
const Media = z.object({ media_id: Id });
const Item = z
  .object({ thumb_media_id: z.string().optional(), url: z.string().max(2000) })
  .partial();
const Listing = z.object({
  item: z
    .array(
      z.object({
        media_id: Id.optional(),
        article_id: Id.optional(),
        content: z.object({ news_item: z.array(Item) }),
      }),
    )
    .default([]),
});
const Job = z.object({
  publish_status: z.int(),
  article_id: Id.optional(),
  article_detail: z.object({ item: z.array(z.object({ article_url: Address })) }).optional(),
});

export interface WechatArticle {
  readonly title: string;
  readonly digest: string;
  readonly content: string;
  readonly thumb_media_id: string;
}

/** An Official Account's drafts, pictures and articles, for one attempt at a delivery. */
export class WechatAccount {
  private readonly quiet: { signal: AbortSignal };

  constructor(
    private readonly api: WechatApi,
    signal: AbortSignal,
  ) {
    this.quiet = { signal };
  }

  async addCover(cover: Attachment): Promise<string> {
    return (await this.api.upload('material/add_material', cover, Media, this.quiet)).media_id;
  }

  async addImage(image: Attachment): Promise<string> {
    const schema = z.object({ url: Address });
    return (await this.api.upload('media/uploadimg', image, schema, this.quiet)).url;
  }

  async addDraft(article: WechatArticle): Promise<string> {
    return (await this.api.post('draft/add', { articles: [article] }, Media, this.quiet)).media_id;
  }

  /** False if there is no such draft. */
  updateDraft(id: string, articles: WechatArticle): Promise<boolean> {
    return this.onDraft('draft/update', { media_id: id, index: 0, articles });
  }

  hasDraft(id: string): Promise<boolean> {
    return this.onDraft('draft/get', { media_id: id });
  }

  /** Among the newest twenty. A cover is uploaded for one delivery, so its id marks that one. */
  async find(
    among: 'draft' | 'freepublish',
    cover: string,
  ): Promise<{ id: string; url: string | undefined } | undefined> {
    const page = { offset: 0, count: 20, no_content: 1 };
    const { item } = await this.api.post(`${among}/batchget`, page, Listing, this.quiet);
    return item.flatMap(({ media_id, article_id: id = media_id, content }) => {
      const [first] = content.news_item;
      return id && first?.thumb_media_id === cover ? [{ id, url: first.url }] : [];
    })[0];
  }

  /** It only queues. Null if there is no such draft. */
  async submit(id: string): Promise<string | null> {
    // The manual calls the id a string, and the service sends a number.
    const schema = z.object({ publish_id: z.union([Id, z.int()]).transform(String) });
    const given = { ...this.quiet, publishes: true };
    const queued = this.api.post('freepublish/submit', { media_id: id }, schema, given);
    return (await queued.catch(ifNoDraft(null)))?.publish_id ?? null;
  }

  job(id: string): Promise<z.infer<typeof Job>> {
    return this.api.post('freepublish/get', { publish_id: id }, Job, this.quiet);
  }

  private onDraft(path: string, fields: object): Promise<boolean> {
    return this.api.post(path, fields, z.object({}), this.quiet).then(() => true, ifNoDraft(false));
  }
}

function ifNoDraft<T>(value: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof WechatFault && error.code === NO_SUCH_MEDIA) return value;
    throw error;
  };
}
