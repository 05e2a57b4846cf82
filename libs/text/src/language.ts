import { stripMarkers } from './markers.js';
import { isStopWord } from './terms.js';

export type Language = 'zh' | 'en';

const RUN = /\p{sc=Han}{1,200}|[A-Za-z]{1,200}/gu;
const CHINESE_GRAMMAR = /[的了是在与把被对及写请吗，。？、]|介绍|关于|总结|如何|什么|怎/g;
const CHINESE_REQUEST = /^\s*(?:请|請|帮|幫|写|寫|撰写|介绍|介紹|关于|關於|总结|分析|比较|对比)/;
const ENGLISH_REQUEST =
  /^\s*(?:please|write|draft|summari[sz]e|explain|describe|introduce|compare|review|profile)\s/i;

/** The language that a text is written in, whatever the language of the names in it. */
export function detectLanguage(text: string): Language {
  // Names are borrowed freely and grammar is not, so grammar outweighs sheer length.
  let chinese = (text.match(CHINESE_GRAMMAR)?.length ?? 0) * 1.5;
  let english = 0;
  if (CHINESE_REQUEST.test(text)) chinese += 6;
  if (ENGLISH_REQUEST.test(text)) english += 6;
  for (const [run] of text.matchAll(RUN)) {
    if (run > 'z') chinese += Math.max(1, run.length / 4);
    else if (isStopWord(run)) english += 2;
    else english += run >= 'a' ? 0.4 : 0.25;
  }
  return chinese > english ? 'zh' : 'en';
}

/** Length in words for English and in characters for Chinese. Spaces and markers do not count. */
export function measure(text: string, language: Language): number {
  const pieces = stripMarkers(text).split(/\s+/);
  if (language === 'en') return pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece)).length;
  return pieces.reduce((sum, piece) => sum + Array.from(piece).length, 0);
}
