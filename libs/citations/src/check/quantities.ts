import { matchesOf } from '#text';
import { readHedge, type Hedge } from './cues.js';
import { ORDINALS, readNumerals, type Numeral } from './numerals.js';
import { readUnit, type Unit } from './units.js';

/** A number with its unit. `value` and `step` are unsigned, and in the base unit of the dimension. */
export interface Quantity extends Numeral {
  text: string;
  unit?: Unit;
  hedge?: Hedge;
  negative: boolean;
  /** As likely a figure of speech as a count ("one of", "十分"): a claim need not prove it. */
  idiomatic: boolean;
}

const PERCENT = { dimension: 'percent', factor: 1 };
const TIMES = { dimension: 'times', factor: 1 };
const IN_WORDS: [RegExp, value: number, Unit][] = [
  [/\bhalf\b(?! an? |-)|一半|半数|(?<=过)半/gi, 50, PERCENT],
  [/\b(?:doubled|twice)\b|翻了?一?[番倍]/gi, 2, TIMES],
  [/\btripled\b/gi, 3, TIMES],
  [/\bquadrupled\b|翻了?两番/gi, 4, TIMES],
];
const FRACTION =
  /([二三四五十\d])分之([一二三四\d])|\b(a|one|two|three|four)[- ](third|quarter|fifth|tenth)s?\b(?= of|\W*$|,)/gi;
const ODDS =
  /\b(one|two|three|four|nine|\d) (?:in|out of)(?: every)? (three|four|five|six|seven|eight|ten|10|[3-9])\b/gi;
const RANGE = /^ ?(?:[-–—~至到]|to|and) ?$/;

/** The quantities of a folded text whose dates are blanked out. */
export function readQuantities(text: string): Quantity[] {
  const worded = readWorded(text);
  const numerals = readNumerals(text).filter(
    ({ start, end }) => !worded.some((it) => it.start < end && start < it.end),
  );
  const read = numerals.map((numeral) => withUnit(text, numeral));
  const quantities = read.map((quantity, at) => {
    const [previous, next] = [read[at - 1], read[at + 1]];
    if (previous && RANGE.test(text.slice(previous.end, quantity.start)))
      return { ...quantity, negative: false, hedge: undefined };
    return next && RANGE.test(text.slice(quantity.end, next.start))
      ? asStartOfRange(quantity, next)
      : quantity;
  });
  return [...worded, ...quantities]
    .map((it) => {
      const factor = it.unit?.factor ?? 1;
      return { ...it, value: it.value * factor, step: it.step * factor };
    })
    .sort((a, b) => a.start - b.start);
}

function withUnit(text: string, numeral: Numeral): Quantity {
  const lead = text.slice(Math.max(0, numeral.start - 5), numeral.start);
  const { unit, ...taken } = readUnit(lead, text.slice(numeral.end, numeral.end + 24));
  // "六成五" is 65%.
  const [fifth = ''] = unit?.factor === 10 ? (/^五/.exec(text.slice(numeral.end + 1)) ?? []) : [];
  const start = numeral.start - taken.lead;
  const end = numeral.end + taken.trail + fifth.length;
  const value = numeral.value + (fifth ? 0.5 : 0);
  const written = text.slice(start, end);
  const isMeasure = unit !== undefined && !/count|months|minutes/.test(unit.dimension);
  const isVague =
    (lead.endsWith('之') && taken.lead === 0) ||
    /^(?:一[二两]|[二两]三|三[四五]|四五|五六|六七|七八|八九|second$|zero)/i.test(written);
  const isBareHan =
    !unit && /^\p{sc=Han}{1,2}$/u.test(written) && value < 11 && !lead.endsWith('第');
  const idiomatic = numeral.spelled && (isVague || isBareHan || (value <= 1 && !isMeasure));
  const { step, scale, spelled } = numeral;
  return { value, step, scale, spelled, unit, idiomatic, ...around(text, start, end) };
}

function around(
  text: string,
  start: number,
  end: number,
): Pick<Quantity, 'start' | 'end' | 'text' | 'hedge' | 'negative'> {
  const before = text.slice(Math.max(0, start - 20), start);
  const written = text.slice(start, end);
  const negative = /(?:(?:^|[\s(:为至是])-|零下|负|minus )$/.test(before) && !/ {2}-$/.test(before);
  const hedge = readHedge(before, written, text.slice(end, end + 10));
  return { start, end, text: written, hedge, negative };
}

// In "3 to 5 million tonnes", the 3 is in millions of tonnes too.
function asStartOfRange(first: Quantity, last: Quantity): Quantity {
  const ratio = last.value / last.scale / first.value;
  const sharesUnit = !first.unit || /^[A-Z]/.test(first.unit.dimension);
  const scale = sharesUnit && first.scale === 1 && ratio > 0.1 && ratio < 100 ? last.scale : 1;
  const unit = first.unit ?? last.unit;
  return { ...first, unit, value: first.value * scale, step: first.step * scale };
}

function readWorded(text: string): Quantity[] {
  const make = ({ 0: words, index }: RegExpExecArray, value: number, unit: Unit): Quantity => {
    const placed = around(text, index, index + words.length);
    // Nobody says "two thirds" to be exact.
    const step = value / 5;
    const hedge = placed.hedge ?? (text[index - 1] === '过' ? 'over' : 'about');
    return { ...placed, hedge, value, unit, step, scale: 1, spelled: true, idiomatic: false };
  };
  const valueOf = (word = ''): number => readNumerals(word)[0]?.value ?? 1;
  const odds = matchesOf(text, ODDS).map((match) =>
    make(match, (100 * valueOf(match[1])) / valueOf(match[2]), PERCENT),
  );
  const fractions = matchesOf(text, FRACTION).map((match) => {
    const [, whole, part, count, name = ''] = match;

    const divisor = whole ? valueOf(whole) : ORDINALS.indexOf(name.toLowerCase()) + 1 || 4;
    return make(match, (100 * valueOf(part ?? count)) / divisor, PERCENT);
  });
  const others = IN_WORDS.flatMap(([words, value, unit]) =>
    matchesOf(text, words).map((match) => make(match, value, unit)),
  );
  return [...odds, ...fractions, ...others];
}

const ROUNDING = 0.05;
const APPROXIMATION = 0.15;

/** Whether a quantity, as rounded or hedged, is a fair way to give a value. */
export function fits({ value, step, hedge }: Quantity, actual: number): boolean {
  const gap = actual - value;
  const slack = value * 1e-12;
  // A hedge makes the trailing zeros of "about 1,200" mere padding.
  let place = step;
  while (
    place * 10 <= value &&
    Math.abs(Math.round(value / place / 10) * place * 10 - value) <= slack
  )
    place *= 10;
  // And "about 1,250" may be to the nearest fifty.
  const toFive = Math.round(value / place) % 5 === 0 ? Math.min(place * 2.5, value * ROUNDING) : 0;
  const near = Math.max(Math.min(place / 2, value * APPROXIMATION), toFive) + slack;
  switch (hedge) {
    case undefined:
      return Math.abs(gap) <= Math.min(step / 2, value * ROUNDING) + slack;
    case 'about':
      return Math.abs(gap) <= near;
    case 'nearly':
      return gap <= slack && -gap <= near;
    case 'over':
      return gap >= -slack && gap < Math.max(place, value * ROUNDING);
    case 'under':
      return gap <= slack && -gap < Math.max(place, value * ROUNDING);
  }
}
