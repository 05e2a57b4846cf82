import { measure, terms, type Language } from '#text';
import type { Point } from './points.js';
import { paragraphKey } from './prose.js';

export interface Budget {
  length: number;
  language: Language;
  /** Points under this many headings are preferred, so that no section is left with one line. */
  headings?: number;
}

const OVERRUN = 1.1;

/** The best points that fit, each with those it refers to, and none that repeats another. */
export function pickPoints(
  ranked: Point[],
  { length, language, headings = Infinity }: Budget,
): Set<Point> {
  const picked = new Set<Point>();
  const said: Saying[] = [];
  const opened = new Set<string>();
  // Once a sentence has not fitted, a later one of its paragraph would come out of nowhere.
  const closed = new Set<string>();
  const sizes = new Map(ranked.map((point) => [point, measure(point.text, language)]));
  let total = 0;

  const fill = (most: number, until: number): void => {
    for (const point of ranked) {
      if (total >= until) return;
      const place = point.first.heading ?? point.first.sourceId;
      if (closed.has(paragraphKey(point.first))) continue;
      if (picked.has(point) || (!opened.has(place) && opened.size >= most)) continue;

      // Something must be written, even if the best point alone is too long.
      const room = total === 0 && !point.needs ? Infinity : length * OVERRUN - total;
      const chain: Point[] = [];
      let size = 0;
      for (
        let link: Point | undefined = point;
        link && !picked.has(link) && size <= room;
        link = link.needs
      ) {
        chain.push(link);
        size += sizes.get(link) ?? measure(link.text, language);
      }
      if (size > room) {
        closed.add(paragraphKey(point.first));
        continue;
      }
      const sayings = chain.map(toSaying);
      if (sayings.some((saying) => said.some((other) => repeats(saying, other)))) continue;

      for (const link of chain) picked.add(link);
      said.push(...sayings);
      opened.add(place);
      total += size;
    }
  };
  // Stopping a little short keeps a stray sentence from being picked only because it fits.
  fill(headings, length * 0.96);
  fill(Infinity, length * 0.85);
  return picked;
}

interface Saying {
  point: Point;
  terms: Set<string>;
}

const toSaying = (point: Point): Saying => ({ point, terms: new Set(terms(point.text)) });

function repeats(saying: Saying, earlier: Saying): boolean {
  if (saying.point.text === earlier.point.text) return true;
  // Within one source, sentences that are alike are parallel statements, not repeats.
  if (saying.point.first.sourceId === earlier.point.first.sourceId) return false;
  const own = [...saying.terms];
  const added = own.filter((term) => !earlier.terms.has(term));
  const shared = own.length - added.length;
  const isFigure = (term: string): boolean => /^\d/.test(term);
  const differs =
    added.some(isFigure) &&
    [...earlier.terms].some((term) => isFigure(term) && !saying.terms.has(term));
  return !differs && shared >= 3 && shared >= 0.7 * Math.min(own.length, earlier.terms.size * 1.3);
}
