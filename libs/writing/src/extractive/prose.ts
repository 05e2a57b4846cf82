import { detectLanguage, measure } from '#text';
import type { Excerpt } from '../evidence.js';

const ENGLISH_OPENER =
  /^["“(]?(?:It|Its|They|Their|Them|He|His|She|Her|This|That|These|Those|Such|Both|Neither|Each of|Others?|Another|Here|But|And|Yet|So|Or|Nor|Also|However|Instead|Then|Thus|Hence|Therefore|Moreover|Furthermore|Meanwhile|Nevertheless|Nonetheless|Otherwise|Consequently|Similarly|Likewise|Additionally|Finally|Later|Afterwards?|Collectively|Together|Even so|Since then|By then|As a result|In addition|(?:In|By) contrast|For (?:example|instance)|On the other hand|The (?:latter|former|rest|others?|same|second|third|remaining))\b/;
// A pronoun just after an opening phrase, or a demonstrative among the first words.
const ENGLISH_EARLY =
  /^(?:(?:In|On|At|By|After|Before|During|Since|From|When|If|Because|Although|Today)\b[^,]{0,30}?,? (?:it|its|they|their|he|his|she|her)|(?:\S+ ){1,3}(?:this|these|those|them|another|thereafter|such(?! as)))\b/;
const ENGLISH_STANDALONE =
  /^This (?:report|guide|paper|article|document|survey|study|year|week|month)\b/;
const CHINESE_OPENER =
  /^(?:[^，。]{1,10}，)?(?:[它他她这此该那]|其(?!实)|上述|前者|后者|两者|二者)|^(?:但|而|因此|因为|所以|于是|然而|不过|同时|另外|另一|随后|之后|后来|最后|并且|也|还|又|例如|比如|否则|与此|为此|对此|由此|除此|在此|同年|次年|当时|届时|同样)/;
const POINTS_ELSEWHERE =
  /^(?:See|Click|Read more)\b|\b(?:table|figure|chart|shown|see|listed) (?:above|below)\b|^(?:参见|详见|另见|点击)|[如见][上下]?[图表]|[上下][图表]所示/i;

/** Whether a sentence makes sense only after the one before it. */
export function leansBack(text: string): boolean {
  if (ENGLISH_STANDALONE.test(text)) return false;
  return [ENGLISH_OPENER, ENGLISH_EARLY, CHINESE_OPENER].some((pattern) => pattern.test(text));
}

/** Whether a sentence opens on "the rule" or the like, which its paragraph may have introduced. */
export function mayLeanBack(text: string): boolean {
  return /^(?:The \p{Ll}|(?:Only|About|Some|Several|Most|Many) )|^结果/u.test(text);
}

/** Whether a sentence sends the reader to a part of its source that an article will not have. */
export function pointsElsewhere(text: string): boolean {
  return POINTS_ELSEWHERE.test(text);
}

export function isLeadIn(text: string): boolean {
  return /[:：]$|(?:如下|as follows)[.。]$/.test(text);
}

export function hasStop(text: string): boolean {
  return /[.!?。！？…]["'”’)）」』]*$/.test(text);
}

export function isTableRow({ quote }: Excerpt): boolean {
  return quote.includes('|') && !quote.includes('\n') && !hasStop(quote);
}

/** Whether there are words enough to say something. */
export function isSubstantial(text: string): boolean {
  const language = detectLanguage(text);
  return measure(text, language) >= (language === 'zh' ? 7 : 4);
}

/** Whether a quotation or a bracket is still open at the end of a text. */
export function isLeftOpen(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/[“「(（]/g) > count(/[”」)）]/g) || count(/(?<!\d)"|"(?=\d)/g) % 2 === 1;
}

// Footnote marks and list marks lie between neighbours. A sentence that was left out is longer.
const WIDEST_GAP = 24;

/** Whether nothing of the source was left out between two excerpts. */
export function isNextTo(previous: Excerpt, next: Excerpt): boolean {
  const gap = next.start - previous.start - previous.quote.length;
  return (
    previous.sourceId === next.sourceId &&
    previous.heading === next.heading &&
    next.paragraph - previous.paragraph <= 1 &&
    gap >= 0 &&
    gap <= WIDEST_GAP
  );
}

export function paragraphKey({ sourceId, paragraph }: Excerpt): string {
  return `${paragraph} ${sourceId}`;
}

/** Whether nothing but the document's title comes before an excerpt's paragraph. */
export function opensSource({ paragraph, heading }: Excerpt): boolean {
  return paragraph <= (heading === null ? 0 : 1);
}
