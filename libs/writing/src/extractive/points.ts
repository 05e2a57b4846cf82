import type { Evidence } from '../evidence.js';
import {
  hasStop,
  isLeadIn,
  isLeftOpen,
  isNextTo,
  isSubstantial,
  isTableRow,
  leansBack,
  mayLeanBack,
  paragraphKey,
  pointsElsewhere,
} from './prose.js';

/** The least that can be used on its own: a sentence, a whole quotation, or a lead-in and its list. */
export interface Point {
  first: Evidence;
  evidence: Evidence[];
  text: string;
  /** The point that has to come just before, because this one refers to it. */
  needs?: Point;
}

const BACK_MATTER =
  /^(?:references|see also|external links|further reading|footnotes|bibliography|(?:table of )?contents|参考(?:资料|文献|链接)|外部链接|参见|注释|目录)$/i;
const LONGEST_LIST = 12;
const LONGEST_QUOTATION = 5;

/** The evidence that is fit to print, as points, in order. */
export function toPoints(evidence: Evidence[]): Point[] {
  const body = evidence.filter(({ heading }) => !BACK_MATTER.test(heading ?? ''));
  const points: Point[] = [];
  for (let index = 0; index < body.length;) {
    const run = takeRun(body, index);
    const [first] = run;
    if (first && isWhole(run, body[index - 1], body[index + run.length])) {
      const point = { first, evidence: run, text: run.map(({ text }) => text).join(' ') };
      const previous = points.at(-1);
      const antecedent = previous?.evidence.at(-1);
      const follows =
        antecedent !== undefined && antecedent === body[index - 1] && isNextTo(antecedent, first);
      if (leansBack(first.text)) {
        if (follows) points.push({ ...point, needs: previous });
      } else {
        const leans =
          follows && antecedent.paragraph === first.paragraph && mayLeanBack(first.text);
        points.push(leans ? { ...point, needs: previous } : point);
      }
    }
    index += run.length;
  }
  if (points.length > 0) return points;

  // Jottings with not one whole sentence are still what the user gave us to work with.
  return body
    .filter(({ text }) => !isLeadIn(text) && !leansBack(text))
    .map((first) => ({ first, evidence: [first], text: first.text }));
}

function takeRun(evidence: Evidence[], from: number): Evidence[] {
  const run = evidence.slice(from, from + 1);
  let list: number | undefined;
  for (const next of evidence.slice(from + 1, from + 1 + LONGEST_LIST)) {
    const last = run.at(-1);
    if (!last || !isNextTo(last, next)) break;
    if (isLeadIn(last.text)) list = next.paragraph;
    const isCut = /[,;，；、]$/.test(last.text);
    const isQuoting =
      run.length < LONGEST_QUOTATION && isLeftOpen(run.map(({ text }) => text).join(' '));
    if (next.paragraph !== list && !(next.paragraph === last.paragraph && (isCut || isQuoting)))
      break;
    run.push(next);
  }
  return run;
}

function isWhole(run: Evidence[], before?: Evidence, after?: Evidence): boolean {
  const [first] = run;
  const text = run.map((item) => item.text).join(' ');
  if (!first || isLeadIn(text) || pointsElsewhere(text) || !isSubstantial(text)) return false;
  if (/^[,;，；、)）”]/.test(text) || /[,，、]$/.test(text)) return false;
  if (isLeadIn(first.text) || isTableRow(first)) return true;
  if (hasStop(text)) return !/^\p{Ll}+\b/u.test(text) || !isRestOfRunOn(first, before);
  // Without a stop, it is a caption or a byline, unless it is one item of several.
  return [before, after].some(
    (other) => other && paragraphKey(other) === paragraphKey(first) && !hasStop(other.text),
  );
}

function isRestOfRunOn(first: Evidence, before?: Evidence): boolean {
  return before !== undefined && !(isNextTo(before, first) && hasStop(before.text));
}
