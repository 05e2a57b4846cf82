import { SCALE, scaleOf } from './numerals.js';

/** Figures of one dimension can be compared, once each is multiplied by its factor. */
export interface Unit {
  dimension: string;
  factor: number;
}

// The first that fits is taken, so a name comes before any shorter one that it starts with.
const UNITS: [spellings: string, dimension: string, factor?: number][] = [
  ['个?百分点|percentage points?|pp|ppts?', 'points'],
  ['个?基点|basis points?|bps', 'points', 0.01],
  ['%|per ?cent|pct', 'percent'],
  ['成(?![功员立长本果绩就交年熟都分])', 'percent', 10],
  ['倍|times|fold|x', 'times'],
  ['港[元币]|hk\\$|hkd|hong kong dollars?', 'HKD'],
  ['美[元金]|(?:us)?\\$|usd|(?:u\\.?s\\.? )?dollars?', 'USD'],
  ['欧元|€|eur|euros?', 'EUR'],
  ['英镑|£|gbp|pounds?', 'GBP'],
  ['日元|jpy|yen', 'JPY'],
  ['元|块钱|人民币|rmb|cny|yuan', 'CNY'],
  ['平方(?:公里|千米)|km2|square kilomet(?:er|re)s?', 'area', 1e6],
  ['平方?米|m2|square met(?:er|re)s?', 'area'],
  ['公顷|hectares?', 'area', 1e4],
  ['公里|千米|km|kilomet(?:er|re)s?', 'length', 1000],
  ['英里|miles?', 'length', 1609.344],
  ['厘米|cm|centimet(?:er|re)s?', 'length', 0.01],
  ['毫米|mm|millimet(?:er|re)s?', 'length', 0.001],
  ['米|m|met(?:er|re)s?', 'length'],
  ['吨|tonnes?|tons?', 'mass', 1000],
  ['公斤|千克|kg|kilograms?', 'mass'],
  ['毫克|mg|milligrams?', 'mass', 1e-6],
  ['克|grams?', 'mass', 0.001],
  ['千瓦时|kwh|kilowatt[- ]hours?', 'energy'],
  ['吉瓦|gw|gigawatts?', 'power', 1e6],
  ['兆瓦|mw|megawatts?', 'power', 1000],
  ['千瓦|kw|kilowatts?', 'power'],
  ['decades?', 'months', 120],
  ['周?年|周?岁|years?', 'months', 12],
  ['个多?月|months?', 'months'],
  ['周|个?星期|weeks?', 'minutes', 10_080],
  ['天|days?', 'minutes', 1440],
  ['个?多?小时|hours?', 'minutes', 60],
  ['分钟|minutes?', 'minutes'],
  ['秒|seconds?', 'minutes', 1 / 60],
  ['[人名位个家辆台件次所座条项种只部本张届]|people|employees|users|units', 'count'],
];

const ANY = UNITS.map(([spellings]) => `(${spellings})`).join('|');
const AFTER = new RegExp(`^[多余+]?[- ]?(?:${ANY})(?![a-z])`, 'i');
const WITHIN = new RegExp(`(?<![a-z])(?:${ANY})(?![a-z])`, 'i');
const BEFORE = /(?:(?:hk|us)?\$|[€£]|\b(?:usd|eur|gbp|rmb|cny|jpy|hkd)|人民币) ?$/i;
const STATED_SCALE = new RegExp(`${SCALE}|(?<=[$€£]|usd |rmb |eur )[kmb]\\b`, 'i');

function unitOf(match: RegExpExecArray | null): Unit | undefined {
  const found = match && UNITS.find((_, at) => match[at + 1] !== undefined);
  return found ? { dimension: found[1], factor: found[2] ?? 1 } : undefined;
}

/** The unit of a number that stands between two texts, and how much of each it takes up. */
export function readUnit(
  before: string,
  after: string,
): { unit?: Unit; lead: number; trail: number } {
  if (before.endsWith('百分之'))
    return { unit: { dimension: 'percent', factor: 1 }, lead: 3, trail: 0 };
  const sign = BEFORE.exec(before)?.[0];
  if (sign) return { unit: unitOf(WITHIN.exec(sign)), lead: sign.length, trail: 0 };
  const match = AFTER.exec(after);
  return { unit: unitOf(match), lead: 0, trail: match?.[0].length ?? 0 };
}

export interface StatedUnit {
  text: string;
  scale: number;
  unit?: Unit;
}

const STATEMENT =
  /(?:单位|\bunits?) ?: ?([^;)]{1,30})|\bin ((?:\S{1,4} )?(?:thousand|[mb]illion)s\b[^,;)]{0,20})|\(([^()\d]{1,30})\)/gi;

/** The unit that a caption or a header gives to bare figures: "单位:万元", "Revenue ($m)". */
export function readStatedUnit(label: string): StatedUnit | undefined {
  for (const [, line, phrase, text = line ?? phrase ?? ''] of label.matchAll(STATEMENT)) {
    const scale = scaleOf(STATED_SCALE.exec(text)?.[0] ?? '');
    const unit = unitOf(WITHIN.exec(text.replace(STATED_SCALE, ' ')));
    if (unit || scale > 1) return { text, scale, unit };
  }
  return undefined;
}
