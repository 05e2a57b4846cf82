// Research ranks and de-duplicates its sources, so this text needs real words, facts that differ
// from sentence to sentence, and paragraphs that have nothing to do with the brief.
import { hash } from 'node:crypto';

const list = (items: string): string[] => items.split(/,\s+/);

const STEMS = list('Ash, Bram, Cald, Dun, Elm, Fen, Gar, Hol, Ing, Kel, Lyn, Mar, Nor, Oak, Pen');
const ENDINGS = list('wick, ford, mouth, stead, bury, holt, mere, thorpe');
const WORKS = list(`footbridge, flood wall, pumping station, market hall, lock gate, reservoir,
  tram depot, bathhouse, ferry landing, water tower, towpath, clinic, sewer, library, sluice`);
const CAUSES = list(`a late frost, a shortage of masons, a dispute over land, rotten timber,
  an unmapped cellar, the price of steel, nesting herons, a spring flood, a bankrupt supplier`);
const PEOPLE = list('traders, pupils, anglers, pensioners, boat owners, nurses, farmers, cyclists');
const PARTS = list('roof, foundations, railings, wiring, drains, brickwork, stairs, valves, doors');
const CROPS = list('plums, barley, hops, leeks, walnuts, clover, pears, beans, flax, quinces');
const TOWNS = STEMS.flatMap((stem) => ENDINGS.map((ending) => stem + ending));

/** Choices that depend only on `key`, so that every run reads the same text. */
class Draw {
  private drawn = 0;

  constructor(private readonly key: string) {}

  number(least: number, most: number): number {
    const value = hash('sha256', `${this.key} ${this.drawn++}`, 'buffer').readUInt32BE();
    return least + (value % (most - least + 1));
  }

  of(items: readonly string[]): string {
    return items[this.number(0, items.length - 1)] ?? '';
  }
}

function worksSentences(draw: Draw, work: string): string[] {
  const year = draw.number(1995, 2022);
  return [
    `Repairs to ${work} began in ${year}, after inspectors condemned its ${draw.of(PARTS)}.`,
    `The council set aside ${draw.number(120, 980)},000 pounds for ${work}.`,
    `Because of ${draw.of(CAUSES)}, ${work} opened ${draw.number(2, 30)} weeks late.`,
    `A crew of ${draw.number(6, 70)} replaced the ${draw.of(PARTS)} of ${work} during ${year + 1}.`,
    `Running costs at ${work} have since fallen by ${draw.number(3, 45)}%.`,
    `Local ${draw.of(PEOPLE)} sent ${draw.number(20, 900)} letters about delays at ${work}.`,
    `In a survey, ${draw.number(40, 95)}% of ${draw.of(PEOPLE)} welcomed the results at ${work}.`,
    `Engineers expect ${work} to need new ${draw.of(PARTS)} within ${draw.number(8, 40)} years.`,
    `Public grants met ${draw.number(10, 80)}% of the bill for ${work}, and loans covered the rest.`,
  ];
}

function asideSentences(draw: Draw, town: string): string[] {
  return [
    `Growers near ${town} harvested ${draw.number(30, 700)} tonnes of ${draw.of(CROPS)} last autumn.`,
    `The ${town} choir has ${draw.number(12, 90)} members, most of them ${draw.of(PEOPLE)}.`,
    `Rain fell on ${town} on ${draw.number(90, 210)} days in ${draw.number(1995, 2024)}.`,
    `A fair for ${draw.of(CROPS)} has been held in ${town} since ${draw.number(1700, 1950)}.`,
  ];
}

function section(town: string, name: string): string {
  const draw = new Draw(`${town} ${name}`);
  const some = (sentences: string[]): string =>
    sentences.filter((_, index) => index === 0 || draw.number(0, 3) > 0).join(' ');
  const works = some(worksSentences(draw, `the ${town} ${name}`));
  return `## The ${town} ${name}\n\n${works}\n\n${some(asideSentences(draw, town))}\n`;
}

/** One report for each town, until they come to `words` between them. */
export function surveyReports(words: number): { title: string; text: string }[] {
  const reports: { title: string; text: string }[] = [];
  let left = words;
  for (const town of TOWNS) {
    const text = WORKS.map((name) => section(town, name)).join('\n');
    reports.push({ title: `Report on ${town}`, text });
    left -= text.split(/\s+/).length;
    if (left <= 0) return reports;
  }
  throw new Error(`There are too few towns for ${words} words`);
}
