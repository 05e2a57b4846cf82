import { z } from 'zod';
import type { WordpressSettings } from '#config';
import type { Attachment } from '#engine';
import type { ServiceClient } from '#outbound';
import { call, jsonIn, unreadable, type Call } from './service.js';

const Address = z.url({ protocol: /^https?$/ }).max(2000);
const Post = z.object({ id: z.int(), status: z.string().max(100), link: Address });
export type WordpressPost = z.infer<typeof Post>;
const Media = z.object({ id: z.int(), source_url: Address });
const Fault = z.object({ code: z.string(), message: z.string() });

export interface Fields {
  readonly title: string;
  readonly excerpt: string;
  readonly content: string;
  readonly featured_media: number;
  readonly status?: 'draft' | 'publish';
}

class NoSuchPost extends Error {}

const SIGN_IN =
  ' Check WORDPRESS_USERNAME and its application password, which needs HTTPS, and that the user may publish.';

/** The calls of WordPress's REST API that a delivery makes. */
export class WordpressApi {
  constructor(
    private readonly settings: WordpressSettings,
    private readonly client: ServiceClient,
    private readonly signal: AbortSignal,
  ) {}

  upload({ name, mediaType, bytes }: Attachment): Promise<z.infer<typeof Media>> {
    const disposition = `attachment; filename="${name}"`;
    const headers = { 'content-type': mediaType, 'content-disposition': disposition };
    return this.ask('media', Media, { headers, body: bytes });
  }

  /** The oldest that holds the marker, with a published one before any draft. */
  async find(marker: string): Promise<WordpressPost | undefined> {
    const query = `status=any&orderby=id&order=asc&search=${encodeURIComponent(marker)}`;
    const posts = await this.ask(`posts&${query}`, z.array(Post));
    return posts.find(({ status }) => status === 'publish') ?? posts[0];
  }

  get(id: string): Promise<WordpressPost | null> {
    return this.ask(`posts/${id}`, Post).catch((error: unknown) =>
      error instanceof NoSuchPost ? null : Promise.reject(error),
    );
  }

  createDraft(fields: Fields): Promise<WordpressPost> {
    return this.ask('posts', Post, { body: JSON.stringify({ ...fields, status: 'draft' }) });
  }

  change(id: string, fields: Fields): Promise<WordpressPost> {
    return this.ask(`posts/${id}`, Post, { body: JSON.stringify(fields), publishes: true });
  }

  private async ask<Shape>(
    route: string,
    schema: z.ZodType<Shape>,
    given: Call = {},
  ): Promise<Shape> {
    const { url, basic } = this.settings;
    const headers = {
      authorization: `Basic ${basic}`,
      'content-type': 'application/json',
      'cache-control': 'no-cache',
      ...given.headers,
    };
    // This form works whatever the site's permalinks are. `/wp-json/` does not.
    const address = `${url}/?rest_route=/wp/v2/${route}&_fields=id,status,link,source_url`;
    const reply = await call(this.client, address, { ...given, headers, signal: this.signal });
    const { status } = reply;
    if (status < 300) return jsonIn(reply, schema) ?? Promise.reject(unreadable(reply, given));
    if (status < 400) throw new Error('It redirects. Set WORDPRESS_URL to where the site now is.');
    const fault = jsonIn(reply, Fault);
    if (fault?.code === 'rest_post_invalid_id') throw new NoSuchPost(fault.message);
    const words = fault ? `: ${fault.message.slice(0, 300)}` : '.';
    const isDenied = status === 401 || status === 403 || fault?.code === 'rest_invalid_param';
    throw new Error(`It answered ${status}${words}${isDenied ? SIGN_IN : ''}`);
  }
}
