import { matchesOf } from '#text';
import { blank } from './fold.js';
import { fromChinese, ORDINALS } from './numerals.js';
import { readUnit } from './units.js';

/** As much of a date as a text gives. */
export interface Period {
  text: string;
  decade?: number;
  year?: number;
  half?: number;
  quarter?: number;
  month?: number;
  day?: number;
}

export type Dated = Period & { start: number; end: number };

const FIELDS = ['decade', 'year', 'half', 'quarter', 'month', 'day'] as const;

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const NAMES = [...MONTHS, 'Sept', ...MONTHS.map((name) => name.slice(0, 3))];
const MONTH = String.raw`\b(?<month>${NAMES.join('|')}|${NAMES.join('|').toUpperCase()})(?![a-zA-Z])`;
const YEAR = String.raw`(?<![\d.])(?<year>1\d{3}|2[01]\d\d)(?!\d|[.,]\d)`;
const DAY = String.raw`(?<![\d.])(?<day>[0-3]?\d)(?:st|nd|rd|th)?(?:(?: ?[-–] ?| to | and )(?<lastDay>[0-3]?\d)(?:st|nd|rd|th)?)?\b(?![.,]\d{1,3}\b|%)`;
const COUNT = String.raw`(?<!\d)(?:\d\d?|[一二三四五六七八九十]{1,3})`;
const HAN_YEAR = String.raw`(?<!\d)(?<year>[12]\d{3}|[一二][〇零一二三四五六七八九]{3}) ?财?年(?!代)`;

// The fuller forms come first, and each hides its matches from those below.
const FORMS = [
  String.raw`(?<!\d)(?<year>[12]\d{3})[-/.](?<month>[01]?\d)[-/.](?<day>[0-3]?\d)(?!\d)`,
  String.raw`(?<!\d)(?<month>[0-3]?\d)[/.](?<day>[0-3]?\d)[/.](?<year>[12]\d{3})(?!\d)`,
  String.raw`${YEAR}[-/](?<month>0[1-9]|1[0-2])(?![\d年])`,
  String.raw`(?:${HAN_YEAR} ?)?(?<month>${COUNT})(?:[-–—~至到](?<lastMonth>${COUNT}))? ?月份?(?: ?(?<day>${COUNT})(?:[-–—~至到](?<lastDay>${COUNT}))? ?[日号])?`,
  String.raw`(?:${HAN_YEAR})?(?:(?<!前)第?(?<quarter>[1-4一二三四])季度|(?<half>[上下])半年)`,
  String.raw`(?:${YEAR}年?[- ]?)?(?<![a-zA-Z])(?:Q(?<quarter>[1-4])|H(?<half>[12]))\b(?: (?:of )?(?<late>\d{4}))?`,
  String.raw`\b(?:(?<quarter>[Ff]irst|[Ss]econd|[Tt]hird|[Ff]ourth)[- ]quarter|(?<half>first|second) half)(?: (?:of )?${YEAR})?`,
  String.raw`${DAY} (?:of )?${MONTH}(?:\.?,? ${YEAR})?`,
  String.raw`${MONTH}\.? (?:the )?${DAY}(?:,? ?${YEAR})?`,
  String.raw`${MONTH}\.?,? (?:of )?${YEAR}`,
  // "May" and "Jan" are also a verb and a name.
  String.raw`(?!^May [a-z]|(?:Jan|Mar|May|April|June|August) [A-Z])${MONTH}`,
  String.raw`${YEAR}[-–/](?<lastYear>\d\d)(?!\d)年?`,
  String.raw`(?<!\d)(?<decade>[12]\d\d)0(?:'?s\b|年代)`,
  HAN_YEAR,
  String.raw`(?<![\d.])(?<day>[0-3]?\d)日`,
  String.raw`(?<bare>)(?<![A-Za-z])(?:FY ?)?${YEAR}(?! ?(?:[多余万亿]|[mb]illion|thousand))`,
].map((form) => new RegExp(form, 'g'));

/** The dates of a folded text, in order. A range gives both its ends. */
export function readDates(text: string): Dated[] {
  const dates: Dated[] = [];
  let rest = text;
  for (const form of FORMS) {
    const found = matchesOf(rest, form).flatMap((match) => toDates(match, text));
    rest = blank(rest, found);
    dates.push(...found);
  }
  return dates.sort((a, b) => a.start - b.start);
}

function toDates({ 0: text, index: start, groups = {} }: RegExpExecArray, whole: string): Dated[] {
  const end = start + text.length;
  if (groups.bare !== undefined) {
    const { unit } = readUnit(
      whole.slice(Math.max(0, start - 5), start),
      whole.slice(end, end + 20),
    );
    if (unit && whole[end] !== '年') return [];
  }
  const [year, half, quarter, first, second, lastYear, lastMonth, lastDay] = [
    groups.year ?? groups.late,
    ...['half', 'quarter', 'month', 'day', 'lastYear', 'lastMonth', 'lastDay'].map(
      (it) => groups[it],
    ),
  ].map(toNumber);
  // 25/12/2020 can only have its day first.
  const [month, day] = (first ?? 0) > 12 && second ? [second, first] : [first, second];
  const date = {
    text,
    start,
    end,
    decade: toNumber(groups.decade),
    year,
    half,
    quarter,
    month,
    day,
  };
  if (lastDay) return [date, { ...date, day: lastDay }];
  if (lastMonth) return [date, { ...date, month: lastMonth }];
  if (year && lastYear) return [date, { ...date, year: year + ((lastYear + 2200 - year) % 100) }];
  return [date];
}

function toNumber(field: string | undefined): number | undefined {
  if (field === undefined) return undefined;
  const word = field.toLowerCase();
  return (
    MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1 ||
    ORDINALS.indexOf(word) + 1 ||
    '上下'.indexOf(word) + 1 ||
    fromChinese(word)
  );
}

/** Whether two periods may be the same: no part that both give differs. */
export function agree(a: Period | undefined, b: Period | undefined): boolean {
  if (!a || !b) return true;
  const [x, y] = [widened(a), widened(b)];
  return FIELDS.every((it) => x[it] === undefined || y[it] === undefined || x[it] === y[it]);
}

/** Whether a period gives every part of the claimed one. */
export function covers(given: Period, claimed: Period): boolean {
  const full = widened(given);
  return FIELDS.every((it) => claimed[it] === undefined || claimed[it] === full[it]);
}

/** With the longer periods that it lies in. */
function widened({ text, decade, year, half, quarter, month, day }: Period): Period {
  quarter ??= month && Math.ceil(month / 3);
  half ??= quarter && Math.ceil(quarter / 2);
  decade ??= year && Math.floor(year / 10);
  return { text, decade, year, half, quarter, month, day };
}

/** How many months, quarters or halves make a year of periods like this one. */
export function perYear({ half, quarter, month }: Period): number {
  return month ? 12 : quarter ? 4 : half ? 2 : 1;
}

/** How many of its own lengths a period comes after another, or NaN if they are unlike. */
export function periodsAfter(later: Period, earlier: Period): number {
  if (perYear(later) !== perYear(earlier)) return NaN;
  const part = ({ half, quarter, month }: Period): number => month ?? quarter ?? half ?? 0;
  const years = later.year && earlier.year ? later.year - earlier.year : 0;
  return years * perYear(later) + part(later) - part(earlier);
}
