import type { WordpressSettings } from '#config';
import { NeedsPerson, type Channel, type Parcel } from '#engine';
import { escapeHtml } from '#manuscript';
import type { ServiceClient } from '#outbound';
import type { Arrival } from '#tasks';
import { once, withAddresses } from './service.js';
import { WordpressApi, type Fields, type WordpressPost } from './wordpress-api.js';

/** Makes a draft, logs its id, and publishes that id, which can be repeated. */
export function wordpressChannel(settings: WordpressSettings, client: ServiceClient): Channel {
  return {
    name: 'wordpress',
    destination: settings.url,
    formats: ['html'],
    html: 'body',
    drafts: 'on_request',
    updates: 'any',
    async deliver(parcel) {
      const api = new WordpressApi(settings, client, parcel.signal);
      const fields = await fieldsOf(api, parcel);
      const post = await (parcel.replaces ? update : create)(api, parcel, fields);
      return arrivalOf(post, settings.url);
    },
  };
}

const markerOf = ({ id }: Parcel): string => `imprimatur:${id}`;

async function fieldsOf(api: WordpressApi, parcel: Parcel): Promise<Fields> {
  const { text, title = '', summary = '', cover, attachments } = parcel;
  const addresses = new Map<string, string>();
  let featured = {};
  for (const attachment of attachments) {
    const noted = await once(parcel, attachment.name, async () => {
      const { id, source_url: url } = await api.upload(attachment);
      return `${id} ${new URL(url).href}`;
    });
    const [id, url = ''] = noted.split(' ');
    addresses.set(attachment.name, url);
    if (attachment.name === cover) featured = { featured_media: Number(id) };
  }
  return {
    // WordPress takes these two for HTML.
    title: escapeHtml(title),
    excerpt: escapeHtml(summary),
    content: `${withAddresses(text, addresses)}\n<!-- ${markerOf(parcel)} -->`,
    // A correction without a cover takes the earlier one away.
    featured_media: 0,
    ...featured,
  };
}

async function create(api: WordpressApi, parcel: Parcel, fields: Fields): Promise<WordpressPost> {
  // A draft whose id never reached the log is found again by its marker.
  const id = await once(parcel, 'draft', async () => {
    const found = await api.find(markerOf(parcel));
    return String((found ?? (await api.createDraft(fields))).id);
  });
  const post = await api.get(id);
  if (post?.status === 'publish') return post;
  if (!post || !isUnpublished(post)) {
    throw new NeedsPerson(`Its post ${id} is ${post?.status ?? 'deleted'}, by someone's hand.`);
  }
  // With the text again, since the draft may have been edited there meanwhile.
  return parcel.draft ? post : api.change(id, { ...fields, status: 'publish' });
}

async function update(api: WordpressApi, parcel: Parcel, fields: Fields): Promise<WordpressPost> {
  const { remoteId: id = '', draft: wasDraft } = parcel.replaces ?? {};
  const post = await api.get(id);
  if (!post || post.status === 'trash') {
    throw new Error(`The post ${id} has been deleted. Edit the plan to publish a new one.`);
  }
  if (parcel.draft && !isUnpublished(post)) {
    throw new Error(
      `The draft ${id} has been published there since, and this was approved only as a draft. ` +
        'Edit the plan to publish the correction, or to make a new draft.',
    );
  }
  // A post that somebody has taken down is corrected, and stays down.
  const goesOut = wasDraft && !parcel.draft && isUnpublished(post);
  return api.change(id, { ...fields, ...(goesOut && { status: 'publish' }) });
}

const isUnpublished = ({ status }: WordpressPost): boolean =>
  status === 'draft' || status === 'pending';

function arrivalOf({ id, link, status }: WordpressPost, site: string): Arrival {
  const remoteId = String(id);
  if (status === 'publish') return { location: link, url: link, remoteId };
  const url = `${site}/wp-admin/post.php?post=${id}&action=edit`;
  return { location: url, url, remoteId, draft: true };
}
