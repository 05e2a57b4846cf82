import { hostOf, isUnder } from './urls.js';

/** Names that a registry gives only to governments, treaty bodies and accredited schools. */
const INSTITUTION =
  /(^|\.)(gov|mil|edu|int|europa\.eu|gc\.ca|gouv\.fr|gov\.(au|br|cn|hk|in|mo|sg|tw|uk|za)|go\.(jp|kr)|edu\.(au|cn|hk|mo|sg|tw)|ac\.(cn|jp|kr|nz|uk))$/;

/** Sites on which anyone can publish. */
const OPEN_PLATFORMS = [
  'blogspot.com',
  'facebook.com',
  'medium.com',
  'quora.com',
  'reddit.com',
  'substack.com',
  'tumblr.com',
  'twitter.com',
  'wordpress.com',
  'x.com',
  'youtube.com',
  'baijiahao.baidu.com',
  'csdn.net',
  'douban.com',
  'jianshu.com',
  'tieba.baidu.com',
  'toutiao.com',
  'weibo.com',
  'xiaohongshu.com',
  'zhidao.baidu.com',
  'zhihu.com',
];

/** Most trusted first. */
const TRUST_LEVELS = ['preferred', 'institution', 'ordinary', 'open_platform'] as const;
export type Trust = (typeof TRUST_LEVELS)[number];

/** From the address alone, which is the one thing that a page cannot choose to say of itself. */
export function trustOf(url: string, preferred: readonly string[]): Trust {
  const host = hostOf(new URL(url));
  if (preferred.some((domain) => isUnder(host, domain))) return 'preferred';
  if (INSTITUTION.test(host)) return 'institution';
  return OPEN_PLATFORMS.some((domain) => isUnder(host, domain)) ? 'open_platform' : 'ordinary';
}

/** Pages that are trusted alike keep their order. */
export function rankByTrust<Page extends { readonly url: string }>(
  pages: readonly Page[],
  preferred: readonly string[],
): Page[] {
  const rankOf = ({ url }: Page): number => TRUST_LEVELS.indexOf(trustOf(url, preferred));
  return pages.toSorted((a, b) => rankOf(a) - rankOf(b));
}
