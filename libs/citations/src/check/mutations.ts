// Shares no code with the checker's readers, so that what they overlook still gets changed.

export type MutationKind = 'number' | 'date' | 'name';

interface Rule {
  kind: MutationKind;
  pattern: RegExp;
  values: (found: string) => string[];
}

const MONTHS =
  'January February March April May June July August September October November December';
const NUMBER_WORDS = 'two three four five six seven eight nine ten eleven twelve twenty fifty';
const ENGLISH_NAMES = 'Okafor Lindqvist Toronto Siemens Harriet Portugal Nakamura Adelaide';
const CHINESE_NAMES = [
  '中国 美国 日本 英国 法国 德国 韩国 印度 俄罗斯 巴西',
  '北京 上海 广州 深圳 杭州 南京 武汉 成都 绵阳 湖州',
  '华为 腾讯 百度 小米 阿里 京东 微软 谷歌 三星 特斯拉',
  '孔子 李白 杜甫 曹操 刘备 诸葛亮 鲁迅 牛顿 爱因斯坦 王建国',
];

const oneOf = (kind: MutationKind, list: string, before = '', after = ''): Rule => ({
  kind,
  pattern: new RegExp(`${before}(?:${list.replaceAll(' ', '|')})${after}`, 'g'),
  values: () => list.split(' '),
});
const upTo = (last: number): string[] => Array.from({ length: last }, (_, at) => `${at + 1}`);
const ANY_MONTH = `(?:${MONTHS.replaceAll(' ', '|')})`;

// An earlier rule keeps its match from the later ones.
const RULES: Rule[] = [
  {
    kind: 'date',
    pattern: /(?<![\d.])(?:1[5-9]|20)\d\d(?!\d)/g,
    values: (year) => [-7, -3, -2, -1, 1, 2, 3, 7].map((by) => `${Number(year) + by}`),
  },
  { kind: 'date', pattern: /(?<!\d)\d\d?(?=月)/g, values: () => upTo(12) },
  {
    kind: 'date',
    pattern: new RegExp(`(?<=月|${ANY_MONTH} )\\d\\d?(?!\\d)|\\b\\d\\d?(?= ${ANY_MONTH})`, 'g'),
    values: () => upTo(28),
  },
  oneOf('date', MONTHS, '\\b', '\\b'),
  {
    kind: 'number',
    pattern: /(?<![[\d])\d{1,15}(?:[.,]\d{1,6}){0,4}/g,
    values: withOneDigitChanged,
  },
  oneOf('number', NUMBER_WORDS, '\\b', '\\b'),
  oneOf('number', '两 三 四 五 六 七 八 九', '', '(?=[十百千万亿个种名位次年天倍])'),
  ...CHINESE_NAMES.map((names) => oneOf('name', names)),
  {
    kind: 'name',
    pattern: /(?<=[a-z,] |\p{sc=Han})[A-Z][a-z]{2,20}\b|^[A-Z][a-z]{2,20}(?= [A-Z]|'s| was)/gu,
    values: (word) => (/^(?:The|This|There|She)$/.test(word) ? [] : ENGLISH_NAMES.split(' ')),
  },
];

function withOneDigitChanged(figure: string): string[] {
  return [...figure.matchAll(/\d/g)].flatMap(({ index }) =>
    upTo(9).map((digit) => figure.slice(0, index) + digit + figure.slice(index + 1)),
  );
}

/** For each number, date or name of the claim, the claims with it changed to what the source lacks. */
export function mutations(claim: string, source: string, kind: MutationKind): string[][] {
  const held = `${source} ${claim}`.normalize('NFKC').toLowerCase().replaceAll(',', '');
  const holds = (value: string): boolean =>
    /^\d/.test(value)
      ? new RegExp(`(?<!\\d)0?${value.replaceAll(',', '').replaceAll('.', '\\.')}(?!\\d)`).test(
          held,
        )
      : held.includes(value.toLowerCase());

  const taken = new Set<number>();
  return RULES.flatMap((rule) =>
    [...claim.matchAll(rule.pattern)].flatMap(({ 0: found, index }) => {
      if (taken.has(index)) return [];
      taken.add(index);
      const values = rule.kind === kind ? rule.values(found).filter((value) => !holds(value)) : [];
      const changed = values.map(
        (it) => claim.slice(0, index) + it + claim.slice(index + found.length),
      );
      return changed.length > 0 ? [changed] : [];
    }),
  );
}
