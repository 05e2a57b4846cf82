import type { Reply, Request } from './relay.js';

export interface News {
  readonly title: string;
  readonly digest: string;
  readonly content: string;
  readonly thumb_media_id: string;
}

interface Fields {
  readonly secret: string;
  readonly media_id: string;
  readonly publish_id: string;
  readonly articles: News & [News];
  readonly count: number;
}

const PICTURES = 'https://mmbiz.qpic.example/';
const fault = (errcode: number, errmsg: string): object => ({ errcode, errmsg });
const NO_MEDIA = fault(40007, 'invalid media_id');

/** An Official Account as WeChat's manual describes it. A queued draft is published when it is next asked about. */
export class LocalWechat {
  readonly settings = {
    WECHAT_APP_ID: 'wx0123456789abcdef',
    WECHAT_APP_SECRET: 'a-secret-of-the-account',
  };
  readonly drafts = new Map<string, News>();
  readonly published = new Map<string, News>();
  token = 'token-of-the-account-1';
  /** The `publish_status` that the next jobs end in. */
  verdict = 0;
  private readonly covers = new Set<string>();
  private readonly jobs = new Map<string, { draft: string; status: number }>();
  private serial = 0;

  readonly service = async (request: Request): Promise<Reply> => ({
    status: 200,
    body: JSON.stringify(await this.answer(request)),
  });

  private async answer({ url, headers, body }: Request): Promise<object> {
    const { pathname, searchParams } = new URL(url, 'http://local');
    const path = pathname.replace('/cgi-bin/', '');
    if (path !== 'stable_token' && searchParams.get('access_token') !== this.token) {
      return fault(40001, `invalid credential ${searchParams.get('access_token')}`);
    }
    if (!headers['content-type']?.startsWith('multipart/')) {
      if (/\\u[\da-f]{4}/i.test(String(body))) return fault(47001, 'escapes would be shown');
      return this.call(path, JSON.parse(String(body)) as Fields);
    }
    const file = (await new Response(new Uint8Array(body), { headers }).formData()).get('media');
    if (!(file instanceof File) || !/\.(png|jpg)$/.test(file.name))
      return fault(40005, 'file type');
    const id = `picture-${++this.serial}`;
    if (path === 'media/uploadimg') return { url: `${PICTURES}${id}?wx_fmt=png&from=app` };
    this.covers.add(id);
    return { media_id: id };
  }

  private call(path: string, given: Fields): object {
    const draft = this.drafts.get(given.media_id);
    switch (path) {
      case 'stable_token':
        return given.secret === this.settings.WECHAT_APP_SECRET
          ? { access_token: this.token, expires_in: 7200 }
          : fault(40125, `invalid appsecret ${given.secret}`);
      case 'draft/add':
        return this.save(`draft-${++this.serial}`, given.articles[0]);
      case 'draft/update':
        return draft ? this.save(given.media_id, given.articles) : NO_MEDIA;
      case 'draft/get':
        return draft ? { news_item: [draft] } : NO_MEDIA;
      case 'draft/batchget':
        return listing(this.drafts, 'media_id', given.count);
      case 'freepublish/submit':
        if (!draft) return NO_MEDIA;
        this.jobs.set(String(++this.serial), { draft: given.media_id, status: 1 });
        return { errcode: 0, errmsg: 'ok', publish_id: this.serial };
      case 'freepublish/get':
        return this.report(given.publish_id);
      case 'freepublish/batchget':
        this.work();
        return listing(this.published, 'article_id', given.count);
      default:
        return fault(48001, 'api unauthorized');
    }
  }

  private save(id: string, news: News): object {
    if (!this.covers.has(news.thumb_media_id)) return NO_MEDIA;
    if (news.title.length > 32) return fault(45003, 'title size out of limit');
    if (news.digest.length > 128) return fault(45004, 'description size out of limit');
    if (news.content.length >= 20_000) return fault(45002, 'content size out of limit');
    const content = news.content.replace(/<img [^>]*>/g, (tag) =>
      tag.includes(PICTURES) ? tag : '',
    );
    this.drafts.set(id, { ...news, content });
    return { media_id: id };
  }

  private report(id: string): object {
    const { status = 3, draft = '' } = this.jobs.get(id) ?? {};
    this.work();
    const detail = { count: 1, item: [{ idx: 1, article_url: urlOf(`article-of-${draft}`) }] };
    const article = { article_id: `article-of-${draft}`, article_detail: detail };
    return { publish_id: id, publish_status: status, ...(status === 0 && article) };
  }

  work(): void {
    for (const job of [...this.jobs.values()].filter(({ status }) => status === 1)) {
      const draft = this.drafts.get(job.draft);
      job.status = draft ? this.verdict : 3;
      if (!draft || job.status !== 0) continue;
      this.drafts.delete(job.draft);
      this.published.set(`article-of-${job.draft}`, draft);
    }
  }
}

const urlOf = (id: string): string => `https://mp.weixin.example/s/${id}`;

function listing(all: Map<string, News>, key: string, count: number): object {
  const item = [...all].toReversed().slice(0, count);
  return {
    item: item.map(([id, { content: _content, ...news }]) => ({
      [key]: id,
      content: { news_item: [{ ...news, url: urlOf(id) }] },
    })),
  };
}
