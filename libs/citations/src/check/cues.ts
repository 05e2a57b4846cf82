import { matchesOf } from '#text';

export type Direction = 'up' | 'down';
/** What a rate is measured against: the year before (同比) or the period before (环比). */
export type Basis = 'year' | 'period';
export type Hedge = 'about' | 'nearly' | 'over' | 'under';

const UP = String.raw`增长|增加|上升|上涨|提高|提升|增至|升至|涨至|增幅|涨幅|增速|回升|攀升|上调|扩大|增多|高出|高于|大涨|[大激猛]增|(?<=比)[增涨升]|\b(?:r[io]sen?|rises|rising|gr[eo]w(?:s|n|th|ing)?|increas(?:e[sd]?|ing)|climb(?:s|ed)?|jump(?:s|ed)|surge[sd]?|soar(?:s|ed)|gain(?:s|ed)|raise[sd]|expand(?:s|ed)|higher|up(?= (?:by |from |about |nearly )?[$€£]?\d))\b`;
const DOWN = String.raw`下降|减少|下跌|降低|下滑|降至|跌至|减至|降幅|跌幅|回落|下调|缩小|缩减|萎缩|低于|负增长|[大暴]跌|(?<=比)[减跌降]|\b(?:fell|fall(?:s|en|ing)|(?<=a |to |will |not )fall|drop(?:s|ped|ping)?|decreas(?:e[sd]?|ing)|declin(?:e[sd]?|ing)(?! to [a-z])|shr[aiu]nks?|plunge[sd]?|slid|slipped|reduc(?:e[sd]?|ing|tion)|cut|lower(?:s|ed)?|down(?= (?:by |from |about |nearly )?[$€£]?\d))\b`;
export const DIRECTION = new RegExp(`(${UP})|${DOWN}`, 'gi');

// Many words only begin like a negation: 不断, 无论, 未来, "not only".
export const NEGATION =
  /并非|绝非|没有?(?![收落])|(?<![淹沉埋])不(?![仅但断少同过久错管论光止只禁足到超低得良如然])|未(?![来知免])|无(?![论数线锡比限疑人])|否认|\b(?:not(?! only| just)|no(?![.-]| more than| less than| fewer than)|never|cannot|neither|nor|none|without|fail(?:s|ed)? to|unable to|den(?:y|ies|ied))\b|n't\b/gi;

const YEAR_BEFORE = String.raw`同比|[上去]年(?:同期)?|前一年|\byoy\b|year[- ]o(?:n|ver)[- ]year|(?:a|the) year (?:earlier|ago|before)|(?:last|previous|prior) year`;
const PERIOD_BEFORE = String.raw`环比|上个?月|上一?个?季度?|\bqoq\b|(?:month|quarter)[- ]o(?:n|ver)[- ](?:month|quarter)|(?:last|previous|prior) (?:month|quarter)|sequentially`;
export const BASIS = new RegExp(`(${YEAR_BEFORE})|${PERIOD_BEFORE}`, 'gi');

const HEDGES: [Hedge, before: RegExp, after?: RegExp][] = [
  ['under', /(?:[不未][得能应]?超过|no more than|not exceed(?:ing)?) ?$/i],
  ['over', /(?:不少于|不低于|no (?:less|fewer) than) ?$/i],
  ['nearly', /(?:(?<![最附])近|\bnearly|\balmost|close to)了? ?$/i],
  [
    'about',
    /(?:(?<![节合条签])约[为有]?|大概|~|\b(?:about|around|roughly|approximately|some|estimated)) ?$/i,
    /^(?:左右|上下| or so)/,
  ],
  [
    'over',
    /(?:超过?|逾|突破|至少|[高多大]于|\b(?:more than|over|above|at least|exceed(?:s|ed|ing)?|topped))了? ?$/i,
    /^(?:以上| or more)/,
  ],
  [
    'under',
    /(?:不足|不到|[低少小]于|至多|最多|\b(?:(?:less|fewer) than|under|below|at most|up to)) ?$/i,
    /^(?:以[下内]| or less)/,
  ],
];

export function readHedge(before: string, figure: string, after: string): Hedge | undefined {
  const found = HEDGES.find(([, leads, trails]) => leads.test(before) || trails?.test(after));
  return found?.[0] ?? (/[多余+]/.test(figure) ? 'over' : undefined);
}

export function readDirections(text: string): { word: string; direction: Direction }[] {
  return matchesOf(text, DIRECTION).map(([word, up]) => ({
    word,
    direction: up ? 'up' : 'down',
  }));
}

/** The direction of a figure in "5 fewer than" or "比乙多5". */
export function readComparative(before: string, after: string): Direction | undefined {
  const word = (/^ (more|fewer|less)\b/.exec(after) ??
    /比.{1,20}([多高少低])了?$/.exec(before))?.[1];
  if (word === undefined) return undefined;
  return /more|多|高/.test(word) ? 'up' : 'down';
}

export function readBases(text: string): Basis[] {
  return matchesOf(text, BASIS).map(([, year]) => (year ? 'year' : 'period'));
}
