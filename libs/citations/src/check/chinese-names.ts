import { createRequire } from 'node:module';
import type { Jieba } from '@node-rs/jieba';

const SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐韩冯邓曹彭肖田董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱尹薛闫雷侯陶贺郝龚邵钱戴孔鲁';
const PERSON = new RegExp(`^[${SURNAMES}]\\p{sc=Han}{1,2}$`, 'u');
/** People, places, organisations and other proper nouns. */
const PROPER = /^n[rstz]/;
const UNLISTED = 'x';
const TITLE = /(?<=《)[^《》]{1,60}(?=》)/g;

let tagger: Jieba | undefined;

// On first use, because the dictionary takes a quarter of a second and 50 MB to load.
function loadTagger(): Jieba {
  const require = createRequire(import.meta.url);
  const library = require('@node-rs/jieba') as typeof import('@node-rs/jieba');
  const { dict } = require('@node-rs/jieba/dict.js') as { dict: Uint8Array };
  return library.Jieba.withDict(dict);
}

/** Chinese has no capitals, so it takes a dictionary to tell its names from its other words. */
export function readChineseNames(text: string): string[] {
  if (!/\p{sc=Han}/u.test(text)) return [];
  tagger ??= loadTagger();
  const named = tagger
    .tag(text.toWellFormed(), true)
    .filter(({ word, tag }) => (tag === UNLISTED ? PERSON.test(word) : PROPER.test(tag)))
    .map(({ word }) => word)
    .filter((word) => /^\p{sc=Han}{2}/u.test(word) && !/[的了是在你您我他她]/.test(word));
  return [...named, ...(text.match(TITLE) ?? [])];
}
