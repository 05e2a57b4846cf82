import { detectLanguage, terms } from '#text';

/** What a brief is about, once its words of instruction are gone. */
export interface Subject {
  /** The subject as the brief words it, or '' if it names none. */
  phrase: string;
  /** The terms that a source must have some of to be on the subject. */
  keywords: string[];
  /** The subject and whatever else the brief asks for, to rank by. */
  query: string;
}

const FORM = String.raw`(?:article|post|piece|report|essay|story|summary|overview|introduction|intro|explainer|guide|briefing|brief|profile|newsletter|release|announcement|update|write-?up|blog|note|something|words|paragraphs?)`;
const VERB = String.raw`(?:write(?: up)?|draft|create|produce|prepare|compose|generate|make|give|tell|turn|summari[sz]e|sum up|explain|describe|introduce|discuss|cover(?= the| how| why)|outline|focus on|mention|include)`;
const MATERIAL = String.raw`(?:the|these|this|those|my|our|all)(?: [\w-]+){0,2} (?:notes?|sources?|files?|documents?|materials?|texts?|attachments?)`;

const ENGLISH_INSTRUCTIONS = [
  String.raw`^(?:(?:please|(?:can|could|would) you|help me|(?:i|we)(?: need| want| would like|'d like)(?: you)?(?: to)?|also|it should(?: cover)?) )+`,
  String.raw`(?:^| )(?:based on|using|from|according to) ${MATERIAL}\b,?`,
  String.raw`^${VERB}(?: me| us| readers)?(?: about)?\b`,
  String.raw`^${MATERIAL}(?: (?:about|on|into)\b|$)`,
  String.raw`^(?:an? |the (?=\S+ (?:about|on) )|(?=\d+ words|something))(?:[\w,'-]+ ){0,5}?${FORM}(?: (?:of|in) (?:about )?[\d,]+ words| in (?:english|chinese)| for (?:[\w-]+ ){0,3}?[\w-]+)*(?: (?:about|on|of|to|regarding|covering|explaining|describing|introducing|announcing|summari[sz]ing|that (?:explains|describes|covers))\b|$)`,
  String.raw`^${MATERIAL}(?: (?:about|on)\b|$)`,
  String.raw`^(?:to|for) (?:[\w-]+ ){1,4}(?=how|why|what)`,
  String.raw`^(?:about|on) `,
  String.raw`,? (?:in|of|within|under) (?:about |around |under )?[\d,]+ words\b.*`,
  String.raw`,? in (?:plain |simple )?(?:english|chinese|terms|language)\b.*`,
  String.raw`,? (?:aimed at .*|(?:for|to) (?:[\w-]+ ){0,3}(?:readers?|audience|beginners|residents|students|children|customers|managers|executives|investors|engineers|staff|public|newsletter|blog|website)\b.*)`,
  String.raw`,? (?:with an? (?:focus|emphasis)|focusing|including|covering|please)\b.*`,
].map((pattern) => new RegExp(pattern, 'i'));

const CHINESE_FORM =
  '(?:文章|短文|报道|报告|介绍|简介|综述|概述|总结|摘要|推文|博客|新闻稿|稿件|稿子|科普文?|说明文|长文|帖子|脚本|口播稿?)';
const CHINESE_INSTRUCTIONS = [
  '^(?:请你?|麻烦你?|帮我们?|帮忙|给我|我想要?|我需要)+',
  '^(?:根据|基于|依据|参考|用|把|将)[^，]{0,8}?(?:材料|资料|文档|文件|笔记|内容)',
  '^(?:用[中英]文|(?:为|给|向|面向)[^，]{1,10}?(?=写|撰写|介绍))',
  '^(?:简要|简单|详细)?地?(?:撰写|编写|写成?|起草|生成|整理成?|总结|概括|概述|介绍|讲讲|谈谈|说说|说明|解释|分析)(?:一下)?',
  '^一?[篇份段条则]',
  String.raw`(?:大?约|不超过)?\s*[\d一二两三五八百千]+\s*字(?:左右|以内)?的?`,
  '^面向[^，的]{1,10}的',
  '^[^，]{0,8}?(?:关于|有关)',
  `^(?:${CHINESE_FORM}|简短的)?(?:介绍|讲述|说明)`,
  '^(?:语气|风格|语言要|字数|篇幅|读者是).*',
  '^以(?=.+为主?题)|为主?题.*',
  `(?:的(?:[中英]文|简短|科普|介绍性?|公众号|新闻|专题){0,3}${CHINESE_FORM}|(?:科普|介绍|公众号)?(?:文章|短文|推文))$`,
].map((pattern) => new RegExp(pattern, 'g'));

// Words about the article, or about any subject at all, which no source need contain.
const ENGLISH_FILLER = new Set(
  terms(`write article post summary summarise summarize overview introduction report piece blog
    note source file document material text attached following provided above below uploaded content
    key main point important fact finding takeaway highlight everything something thing please
    keep short brief briefly long concise clear simple friendly formal neutral tone style word
    reader audience use cite english chinese history background story work matter need know learn
    script video benefit impact future compare comparison versus vs guide good new early say`),
);
const CHINESE_FILLER =
  /这些|这份|这篇|这个|以下|以上|上述|下面|上传|提供|所给|附件|长文|帖子|脚本|短视频|口播|公众号|材料|资料|文档|文件|笔记|内容|要点|重点|主要|文章|总结|摘要|简介|介绍|一下|一篇|语气|风格|简洁|简短|通俗|易懂|正式|面向|读者|[中英]文|历史|历程|背景|情况|概况|指南|现状|发展|影响|意义|比较|对比|如何|怎样|怎么|为什么|什么|哪些|以及|及其|[的和与及是了吗]/g;

export function readSubject(brief: string): Subject {
  const clauses = brief
    .split(/(?<=[a-z\d]{3}[.!;?])\s+|[\n。！；，]|(?<=？)/u)
    .map((clause) => withoutInstructions(clause.slice(0, 500)))
    .filter((clause) => keywordsOf(clause).length > 0);
  const phrase = clauses[0] ?? '';
  return {
    phrase,
    keywords: keywordsOf(phrase),
    query: phrase && [...clauses, ...aspectsOf(brief)].join('\n'),
  };
}

// "…, focusing on the cost" is not part of the title, but says what to prefer.
function aspectsOf(brief: string): string[] {
  return brief.match(/(?<=\b(?:focus on|focusing on|including|covering) )[^.\n]+/gi) ?? [];
}

function withoutInstructions(clause: string): string {
  const patterns = detectLanguage(clause) === 'zh' ? CHINESE_INSTRUCTIONS : ENGLISH_INSTRUCTIONS;
  const bare = clause
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.!;]$/, '');
  return patterns
    .reduce((rest, pattern) => rest.replace(pattern, '').trim(), bare)
    .replace(/^[:：,] ?|[:：,]$/g, '')
    .replace(/^["“]([^"“”]+)["”]$/, '$1');
}

function keywordsOf(phrase: string): string[] {
  const all = terms(phrase.replace(CHINESE_FILLER, ' '));
  // One Chinese character on its own is seldom a term of a source, which is indexed in pairs.
  return [...new Set(all)].filter(
    (term) => !ENGLISH_FILLER.has(term) && !/^\p{sc=Han}$/u.test(term),
  );
}

/** The share of the keywords that are among some terms, from 0 to 1. */
export function coverage(keywords: string[], known: Set<string>): number {
  let [found, total] = [0, 0];
  keywords.forEach((keyword, index) => {
    // A pair that straddles two Chinese words is as good as found when both words are.
    const straddles =
      /\p{sc=Han}/u.test(keyword) &&
      [index - 1, index + 1].every((at) => known.has(keywords[at] ?? ''));
    // The first word narrows the subject most: "solar power" is not covered by "power".
    const weight = index === 0 ? 1.5 : 1;
    total += weight;
    if (straddles || known.has(keyword)) found += weight;
  });
  return total === 0 ? 0 : found / total;
}

/** A brief that lists several things may find each in a source of its own. */
export const isList = (phrase: string): boolean => /\b(?:and|vs|versus)\b|[,、和与及]/.test(phrase);
