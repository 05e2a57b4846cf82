import { detectLanguage, measure } from '#text';
import { fold } from './fold.js';

const QUESTION_OR_LEAD_IN = /[?:]["”')]?$/;
const FIGURE_OR_QUOTATION =
  /\d|百分之|[一二两三四五六七八九十][百千万亿成倍]|\b(?:hundred|thousand|[mb]illion|percent)\b|["“「][^"”」]{12,400}["”」]/i;
const COUNTED_PARTS =
  /\d{1,2} (?:\w{1,12} )?(?:things|ways|reasons|steps|tips|points|lessons)|\d{1,2} ?[个条点](?:方面|建议|要点|步骤|原因)/gi;

const ABOUT_THE_ARTICLE = [
  /\b(?:this|the next|the following) (?:article|section|post|guide|piece|video|chapter)\b/i,
  /\b(?:as follows|we(?:'ll| will) (?:look|see|explore|cover|turn|discuss|examine))\b/i,
  /^(?:(?:now|next|first|finally|so),? )?(?:let's|let us|here (?:is|are)|here's|below (?:is|are)|we (?:now )?turn)\b/i,
  /本文|本节|本章|这篇文章|下文|下一节|如下|让我们|我们(?:先|再)?(?:来看|来聊|来谈|看看)|^(?:下面|接下来|以下|先来|再来|先看|再看)/,
];
const TO_THE_READER = [
  /^(?:(?:so|now|please),? )?(?:please|subscribe|follow|share|click|sign up|read on|try|imagine|consider|remember|stay tuned|thanks?|contact|visit|join|learn more|tell us|leave a|don't|do not|get started|start|take a|think|check out)\b(?! (?:prices?|of|tanks?)\b)/i,
  /^(?:请(?!求)|欢迎|快来|赶快|赶紧|不妨|记得|别忘|点击|扫码|感谢|谢谢|想象|试想|希望|敬请|如果你)|关注我们|评论区/,
];
const COMMENT = [
  /^(?:in (?:short|summary|conclusion|other words|my view|our view)|to sum up|all in all|(?:i|we) (?:think|believe|hope))\b/i,
  /\b(?:time will tell|remains to be seen|the whole story|more to (?:it|the story)|not (?:all|so simple)\W*$|worth a (?:closer )?look)/i,
  /^(?:总之|总而言之|综上|总的来说|换句话说|换言之|我认为|我们认为|在我看来|笔者)|拭目以待|值得(?:期待|深思|思考)|不止于此|没那么简单/,
];
const SHORTEST = { en: 4, zh: 7 };

/** Whether a reader would expect a citation after this sentence. */
export function isFactual(sentence: string): boolean {
  const text = fold(sentence);
  if (QUESTION_OR_LEAD_IN.test(text)) return false;
  // A figure needs its source even when it is slipped into a summary or an appeal.
  if (FIGURE_OR_QUOTATION.test(text.replace(COUNTED_PARTS, ''))) return /\p{L}/u.test(text);
  if ([...ABOUT_THE_ARTICLE, ...TO_THE_READER, ...COMMENT].some((cue) => cue.test(text)))
    return false;
  const language = detectLanguage(text);
  return measure(text, language) >= SHORTEST[language];
}
