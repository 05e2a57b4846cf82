import Nzh from 'nzh';
import { matchesOf } from '#text';

export interface Numeral {
  start: number;
  end: number;
  value: number;
  /** The worth of the last digit written: 100,000 for "1.2 million". */
  step: number;
  /** The multiplier written after the digits, or 1. */
  scale: number;
  spelled: boolean;
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
export const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const WORDS = new Map([
  ...SMALL.map((word, at) => [word, at] as const),
  ...TENS.map((word, at) => [word, 20 + at * 10] as const),
  ...ORDINALS.map((word, at) => [word, at + 1] as const),
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
    billion: 1e9,
    trillion: 1e12,
    k: 1e3,
    m: 1e6,
    mn: 1e6,
    b: 1e9,
    bn: 1e9,
    tn: 1e12,
    十: 10,
    百: 100,
    千: 1e3,
    万: 1e4,
    萬: 1e4,
    亿: 1e8,
    億: 1e8,
  }),
);

const SCALE_WORD = '(?:dozen|hundred|thousand|million|billion|trillion)';
export const SCALE = String.raw`万亿|[十百千]?[万萬亿億]|千(?![克米瓦卡焦])|${SCALE_WORD}s?\b|[mbt]n\b`;
const HAN_DIGITS = '零一二三四五六七八九';
const BELOW_HUNDRED = `(?:(?:${TENS.join('|')})(?:[- ](?:${[...SMALL.slice(1, 10), ...ORDINALS].join('|')}))?|${SMALL.join('|')})\\b`;
const NUMERAL = new RegExp(
  [
    // A lone "m" is millions after a currency sign, and metres otherwise.
    String.raw`(?<money>(?<=[$€£¥])\d{1,4}(?:\.\d{1,3})?)(?<letter>[kmb])\b`,
    String.raw`(?<digits>\d{1,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d{1,10})?|\d{1,20}(?:\.\d{1,10})?)(?:[- ]?[多余]?(?<scale>${SCALE})|(?:st|nd|rd|th)\b)?`,
    `(?<han>(?:[${HAN_DIGITS}〇两十]|百(?=[万亿]))[${HAN_DIGITS}〇两十百千万亿]{0,20}(?:点[${HAN_DIGITS}]{1,6}|[多余](?=[万亿]))?[万亿]{0,2}(?<!千(?=[克米瓦])))`,
    String.raw`\b(?<words>(?:${BELOW_HUNDRED}|(?:half )?a(?= ${SCALE_WORD}))(?:[- ]${SCALE_WORD}(?:(?: and)? ${BELOW_HUNDRED})?){0,6}|${ORDINALS.join('|')})\b`,
  ].join('|'),
  'gi',
);

/** The numbers of a folded text, in digits, English words or Chinese numerals. */
export function readNumerals(text: string): Numeral[] {
  const numerals: Numeral[] = [];
  for (const { 0: whole, index: start, groups = {} } of matchesOf(text, NUMERAL)) {
    const { money, letter, digits = money, scale = letter, han } = groups;
    const end = start + whole.length;
    const size = digits ? fromDigits(digits, scale) : fromSpelling(whole, han !== undefined);
    const last = numerals.at(-1);
    // "1亿2000万" is one number.
    if (last?.end === start && last.scale > size.value)
      Object.assign(last, { end, value: last.value + size.value, step: size.step });
    else if (Number.isFinite(size.value)) numerals.push({ start, end, ...size, spelled: !digits });
  }
  return numerals;
}

type Size = Pick<Numeral, 'value' | 'step' | 'scale'>;

function fromDigits(digits: string, multiplier = ''): Size {
  const scale = scaleOf(multiplier);
  const decimals = digits.split('.')[1]?.length ?? 0;
  return { value: Number(digits.replaceAll(',', '')) * scale, step: scale / 10 ** decimals, scale };
}

function fromSpelling(spelling: string, isChinese: boolean): Size {
  const value = isChinese ? fromChinese(spelling) : fromEnglish(spelling);
  const scale = scaleOf(/[万亿]{1,2}$|thousand$|[a-z]{1,2}illion$/i.exec(spelling)?.[0] ?? '');
  const decimals = String(value / scale).split('.')[1]?.length ?? 0;
  return { value, step: scale / 10 ** decimals, scale };
}

export function scaleOf(multiplier: string): number {
  const parts = multiplier.toLowerCase().match(/[a-z]{1,9}|./g) ?? [];
  return parts.reduce((product, part) => product * (SCALES.get(part.replace(/s$/, '')) ?? 1), 1);
}

/** The value of digits or of Chinese numerals, a year's "二〇二三" included. */
export function fromChinese(written: string): number {
  const text = written
    .replaceAll('两', '二')
    .replaceAll('〇', '零')
    .replace(/[多余]/, '');
  if (!/[十百千万亿点]/.test(text))
    return Number(text.replace(/\D/g, (digit) => `${HAN_DIGITS.indexOf(digit)}`));
  const [, decimal, multiplier = ''] = /^(.{1,20}点.{1,6}?)([万亿]{1,2})$/.exec(text) ?? [];
  if (decimal) return fromChinese(decimal) * scaleOf(multiplier);
  // Speech drops the last place, as in "三万五", and the library reads only the full form.
  const dropped = /[百千万](?=[一二三四五六七八九]$)/.exec(text)?.[0];
  const place = dropped ? '十百千'.charAt('百千万'.indexOf(dropped)) : '';
  return Number(Nzh.cn.decodeS(text.replace(/^百/, '一百') + place));
}

function fromEnglish(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[- ]/)) {
    const scale = SCALES.get(word);
    if (scale === undefined) group += word === 'half' ? 0.5 : (WORDS.get(word) ?? 0);
    else if (scale < 1000) group = (group || 1) * scale;
    else [total, group] = [total + (group || 1) * scale, 0];
  }
  return total + group;
}
