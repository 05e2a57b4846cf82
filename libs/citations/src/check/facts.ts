import { terms, matchesOf } from '#text';
import {
  BASIS,
  DIRECTION,
  readBases,
  readComparative,
  readDirections,
  type Basis,
  type Direction,
} from './cues.js';
import { readDates, type Dated, type Period } from './dates.js';
import { blank } from './fold.js';
import { readQuantities, type Quantity } from './quantities.js';

/** The terms that say what a figure or a date belongs to. */
export interface Placed {
  subject: ReadonlySet<string>;
}

export interface Figure extends Quantity, Placed {
  period?: Period;
  /** The period that a change is measured from. */
  since?: Period;
  direction?: Direction;
  /** "rose by 5" as against "rose to 5". */
  isChange: boolean;
  /** "from 5". */
  isStart: boolean;
  basis?: Basis;
  /** The label of its row, if it is from a table. */
  row?: string;
  /** The term right after it, which is usually what it counts. */
  noun?: string;
}

export interface Facts {
  figures: Figure[];
  dates: (Dated & Placed)[];
}

interface Clause extends Placed {
  start: number;
  end: number;
}

/** How far from a figure, in characters, a word still qualifies it. */
const REACH = 60;
const BREAK = /[,;、。]|\b(?:and|but|while|whereas)\b|[而但和及]|$/g;
const FILLER =
  /分别|达到|约为|超过|左右|[为是了的达至到从由较比约近在于]|\b(?:respectively|reach(?:ed|es)?|compared|nearly|roughly|approximately|around|down)\b/g;
const LEVEL = /(?:[至到为达从由]|\b(?:to|from|at))(?:了|约|近| \w{1,13}(?: than)?)? ?$/;
const BASELINE = /(?:[较比从自]|\b(?:from|than|since|over|versus|with|between)(?: the| in)?) ?$/i;

export function subjectOf(text: string): Set<string> {
  return new Set(terms(text.replace(BASIS, ' ').replace(DIRECTION, ' ').replace(FILLER, ' ')));
}

interface Stated {
  dates: Dated[];
  quantities: Quantity[];
}

/** The figures and dates of a folded sentence. Finding them is quick, and placing many is not. */
export function readStated(text: string): Stated {
  const dates = readDates(text).map((date, at, all) => ({
    ...date,
    year: date.year ?? sharedYear(text, all[at - 1], date, all[at + 1]),
  }));
  return { dates, quantities: readQuantities(blank(text, dates)) };
}

/** The same, each with what the sentence says it is. */
export function readFacts(text: string, { dates, quantities } = readStated(text)): Facts {
  if (dates.length + quantities.length === 0) return { figures: [], dates: [] };

  const counted = quantities.filter(({ idiomatic }) => !idiomatic);
  const clauses = readClauses(blank(text, [...dates, ...counted]));
  const clauseAt = (offset: number): number => clauses.findIndex(({ end }) => offset <= end);
  const isList = /分别|respectively/.test(text);

  const figures = quantities.map((quantity): Figure => {
    const at = clauseAt(quantity.start);
    const { start = 0, end = 0 } = clauses[at] ?? {};
    const peers = counted.filter((it) => isList || (it.start >= start && it.start <= end));
    const rank = peers.indexOf(quantity);
    const role = readRole(
      text.slice(Math.max(start, quantity.start - REACH), quantity.start),
      text.slice(quantity.end, Math.min(end, quantity.end + REACH)),
    );
    const isBaseline = (date: Dated): boolean =>
      BASELINE.test(text.slice(Math.max(0, date.start - 16), date.start));
    const own = dates.filter((it) => isList || (it.start >= start && it.start <= end));
    const usable = role.isChange ? own.filter((date) => !isBaseline(date)) : own;
    const earlier = dates.findLast((date) => date.end <= start && !isBaseline(date));
    // As many dates as figures pair off in order; a lone date is not that of "from 5".
    const lone = usable.length === 1 && !role.isStart ? usable[0] : undefined;
    const stated = usable.length === peers.length ? usable[rank] : lone;
    const period =
      stated ?? (own.length > 0 && !role.isChange ? undefined : inherit(earlier, role));

    // In "A and B were 1 and 2 respectively", the subjects end where the figures begin.
    const listed = isList && own.length !== peers.length && rank >= 0;
    const named = listed ? clauseAt(peers[0]?.start ?? 0) - (peers.length - 1 - rank) : at;
    const subject = nearestSubject(clauses, Math.max(0, named), 'before');
    return {
      subject,
      noun: terms(/^ ?\p{L}{1,20}/u.exec(text.slice(quantity.end, end))?.[0] ?? '')[0],
      period,
      since: role.isChange ? dates.find(isBaseline) : undefined,
      ...role,
      ...quantity,
    };
  });
  return {
    figures,
    dates: dates.map((it) => ({
      ...it,
      subject: nearestSubject(clauses, clauseAt(it.start), 'after'),
    })),
  };
}

// "2022年5月至7月", "May to July 2022".
function sharedYear(
  text: string,
  previous: Dated | undefined,
  date: Dated,
  next?: Dated,
): number | undefined {
  const joined = (a: Dated, b: Dated): boolean =>
    /^ ?(?:[-–—~至到和、]|to|and) ?$/.test(text.slice(a.end, b.start));
  const ordered = (a: Dated, b: Dated): boolean => (a.month ?? 0) <= (b.month ?? 0);
  if (previous && joined(previous, date) && ordered(previous, date)) return previous.year;
  return next && joined(date, next) && ordered(date, next) ? next.year : undefined;
}

function readClauses(words: string): Clause[] {
  let next = 0;
  return matchesOf(words, BREAK).map(({ 0: mark, index: end }) => {
    const start = next;
    next = end + mark.length;
    return { start, end, subject: subjectOf(words.slice(start, end)) };
  });
}

// "up 5%" has no subject but that of the clause before, and "In 2019," that of the clause after.
function nearestSubject(
  clauses: Clause[],
  at: number,
  side: 'before' | 'after',
): ReadonlySet<string> {
  const named = ({ subject }: Clause): boolean => subject.size > 0;
  const before = clauses.slice(0, at + 1).findLast(named);
  const after = clauses.slice(at).find(named);
  return (side === 'before' || at > 0 ? (before ?? after) : after)?.subject ?? new Set();
}

type Role = Pick<Figure, 'direction' | 'isChange' | 'isStart' | 'basis'>;

function readRole(before: string, after: string): Role {
  const trailing = /^(?:的..| [a-z]{2,9}(?= in| of| from| over| than|\W*$))/.exec(after)?.[0] ?? '';
  const leading = before.split(/\d(?=\D*$)/).at(-1) ?? '';
  // "Up" and "down" count only before a digit, so one is put back.
  const direction =
    (readDirections(trailing)[0] ?? readDirections(`${before}0`).at(-1))?.direction ??
    readComparative(before, after);
  return {
    direction,
    isChange: direction !== undefined && !LEVEL.test(before.replace(/(?<=[幅速率])[为达]到?/, '')),
    isStart: /(?:[从由]|\bfrom)(?: \w{1,13})? ?$/.test(before),
    basis:
      readBases(leading).at(-1) ??
      readBases(after.split(/\d/)[0] ?? '')[0] ??
      readBases(before).at(-1),
  };
}

/** The period of a figure whose clause has no date, from that of an earlier clause. */
function inherit(
  period: Period | undefined,
  { isChange, isStart, basis }: Role,
): Period | undefined {
  if (isChange || (!basis && !isStart)) return period;
  if (basis !== 'year' || !period?.year) return undefined;
  return { ...period, year: period.year - 1, text: `the year before ${period.text}` };
}
