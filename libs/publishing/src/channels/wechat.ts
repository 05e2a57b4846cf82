import type { WechatSettings } from '#config';
import { NeedsPerson, type Channel, type Parcel } from '#engine';
import type { ServiceClient } from '#outbound';
import { once, withAddresses } from './service.js';
import { WechatAccount, type WechatArticle } from './wechat-account.js';
import { WechatApi } from './wechat-api.js';
import { publishDraft } from './wechat-publish.js';

/** Makes a draft and logs its id. If told to, it publishes that id, which uses the draft up. */
export function wechatChannel(
  settings: WechatSettings,
  client: ServiceClient,
  pollMs: number,
): Channel {
  const api = new WechatApi(settings, client);
  return {
    name: 'wechat',
    destination: settings.appId,
    formats: ['html'],
    html: 'styled',
    drafts: 'by_default',
    updates: 'drafts',
    limits: {
      title: 32,
      summary: 128,
      content: 19_999,
      needsCover: true,
      imageTypes: ['image/png', 'image/jpeg'],
      inlineImageBytes: 1_000_000,
    },
    async deliver(parcel) {
      const account = new WechatAccount(api, parcel.signal);
      const article = await articleOf(account, parcel);
      const id = await once(parcel, 'draft', () => draftOf(account, parcel, article));
      if (!parcel.draft) return publishDraft(account, parcel, { id, article, pollMs });
      if (parcel.notes['draft'] && !(await account.hasDraft(id))) {
        throw new NeedsPerson('Its draft is gone. Someone has published or deleted it.');
      }
      return { location: `WeChat draft ${id}`, remoteId: id, draft: true };
    },
  };
}

async function articleOf(account: WechatAccount, parcel: Parcel): Promise<WechatArticle> {
  const { title = '', summary = '', text, images = [], attachments } = parcel;
  const cover = attachments.find(({ name }) => name === parcel.cover);
  if (!cover) throw new Error('An article needs a cover.');
  const addresses = new Map<string, string>();
  for (const image of attachments.filter(({ name }) => images.includes(name))) {
    addresses.set(image.name, await once(parcel, image.name, () => account.addImage(image)));
  }
  const thumb = await once(parcel, 'cover', () => account.addCover(cover));
  return { title, digest: summary, content: withAddresses(text, addresses), thumb_media_id: thumb };
}

async function draftOf(
  account: WechatAccount,
  { replaces, notes }: Parcel,
  article: WechatArticle,
): Promise<string> {
  if (replaces?.remoteId && (await account.updateDraft(replaces.remoteId, article))) {
    return replaces.remoteId;
  }
  // An attempt that came as far as the cover may have made a draft whose id never reached the log.
  const found = notes['cover'] ? await account.find('draft', article.thumb_media_id) : undefined;
  return found?.id ?? account.addDraft(article);
}
