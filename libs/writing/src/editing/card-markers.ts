import { Refusal } from '#errors';
import type { Task } from '#tasks';
import { MARKER } from '#text';
import { numberingOf } from '../article/assemble.js';
import type { Numbering } from '../article/citations.js';
import { matchingCards } from '../draft/attach-citations.js';
import { CODE_SPAN } from '../draft/code-spans.js';
import { citedIds, numberMarkers } from '../draft/markers.js';
import { disarm } from '../draft/section-text.js';
import { sentencesOf, type DraftSentence } from '../draft/sentences.js';
import { cardsOf, type WrittenSection } from '../slots.js';
import { pastNumberings } from './past-numberings.js';

/** `[2]` or `[1, 2]`. No citation starts with a zero, so `[1,000]` and `[0, 1]` are text. */
const NUMBERS = String.raw`\d{1,3}|[1-9]\d{0,2}(?: ?[,，、] ?[1-9]\d{0,2}){1,20}`;
const NUMBER_OR_MARKER = new RegExp(String.raw`\\.|${CODE_SPAN}|${MARKER}|\[(${NUMBERS})\]`, 'g');
/** Stands for the article's number 7 as "E07" while the text is split, which no card is called. */
const NUMBERED = /\[E0(\d+)\]/g;

const asMarkers = (markdown: string): string =>
  markdown.replace(NUMBER_OR_MARKER, (match, numbers?: string) =>
    numbers === undefined ? match : numbers.replace(/(\d+)\D*/g, '[E0$1]'),
  );

function asShown(
  markdown: string,
  numberOf: Numbering['numberOf'],
): (DraftSentence & { text: string; shown: string })[] {
  return sentencesOf(markdown).map((sentence) => {
    const text = markdown.slice(sentence.start, sentence.end);
    return { ...sentence, text, shown: asMarkers(numberMarkers(text, numberOf)) };
  });
}

/**
 * A change elsewhere renumbers a section without giving it a new revision, so the person may have
 * read other numbers than the present ones. The sentences that they left alone show which.
 */
function numberingSeen(task: Task, section: WrittenSection, edited: string): Numbering {
  const given = new Set(sentencesOf(edited).map(({ start, end }) => edited.slice(start, end)));
  const fit = ({ numberOf }: Numbering): number =>
    asShown(section.text.content, numberOf).filter(({ shown }) => given.has(shown)).length;
  return pastNumberings(task, section).reduce(
    (best, past) => (fit(past) > fit(best) ? past : best),
    numberingOf(task),
  );
}

/** Turns the article's numbers, which other edits shift, back into the cards that they stand for. */
export function withCardMarkers(task: Task, section: WrittenSection, markdown: string): string {
  return resolveNumbers(task, section.text.content, markdown, (edited) =>
    numberingSeen(task, section, edited),
  );
}

/** `old` is the text that was edited, and `numberingFor` says how it was numbered. */
export function resolveNumbers(
  task: Task,
  old: string,
  markdown: string,
  numberingFor: (edited: string) => Numbering,
): string {
  const cards = cardsOf(task);
  const unknown = citedIds(markdown).find((id) => !cards.has(id) && !citedIds(old).includes(id));
  if (unknown) throw new Refusal('invalid', `markdown: there is no card ${unknown}`);
  const edited = disarm(asMarkers(markdown));
  const { citations, numberOf } = numberingFor(edited);
  // Reversed, so that the first of two that are alike is the one found.
  const before = asShown(old, numberOf).toReversed();
  const byPlain = new Map(before.map((sentence) => [sentence.plain, sentence]));
  const byShown = new Map(before.map((sentence) => [sentence.shown, sentence]));

  const cardsFor = (number: number, plain: string): string[] => {
    const same = byPlain.get(plain);
    const kept = same?.cites.filter((id) => numberOf(id) === number) ?? [];
    if (kept.length > 0) return [...new Set(kept)];
    const cited = citations[number - 1];
    if (!cited) throw new Refusal('invalid', `markdown: the article has no citation [${number}]`);
    const candidates = [...cards.values()]
      .filter(
        ({ sourceId, paragraph }) => sourceId === cited.sourceId && paragraph === cited.paragraph,
      )
      .filter(({ id }) => (numberOf(id) ?? number) === number);
    const best = matchingCards(plain, candidates, 4);
    return (best.length > 0 ? best : candidates).map(({ id }) => id);
  };
  const resolve = (text: string, plain: string): string => {
    // Once for each number, since matching reads the whole sentence.
    const known: string[][] = [];
    return text.replace(NUMBERED, (_, number: string) =>
      (known[Number(number)] ??= cardsFor(Number(number), plain)).map((id) => `[${id}]`).join(''),
    );
  };

  let [result, copied] = ['', 0];
  for (const { start, end, plain } of sentencesOf(edited)) {
    const text = edited.slice(start, end);
    // A sentence that comes back as it was shown keeps its bytes, and so its cards and its waivers.
    const untouched = citedIds(text).length > 0 ? byShown.get(text) : undefined;
    result += resolve(edited.slice(copied, start), '') + (untouched?.text ?? resolve(text, plain));
    copied = end;
  }
  return result + resolve(edited.slice(copied), '');
}
