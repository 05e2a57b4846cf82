import { terms } from '#text';
import { groupBy } from './group-by.js';
import { coverage, isList, readSubject } from './subject.js';

/** A search result as an agent sees it. */
export interface Result {
  readonly id: string;
  readonly heading: string;
  readonly text: string;
  /** Passages of one document share it. */
  readonly group: number;
}

/** A search always gives something, so the bar is higher than for sources that a person chose. */
export function chooseResults(brief: string, results: readonly Result[]): string[] {
  const { keywords, phrase } = readSubject(brief);
  const groups = groupBy([...results], ({ group }) => String(group)).map((own) => {
    const words = own.map(({ heading, text }) => `${heading}\n${text}`).join('\n');
    return { own, covered: coverage(keywords, new Set(terms(words))) };
  });
  const best = Math.max(...groups.map(({ covered }) => covered));
  const bar = isList(phrase) ? Math.max(0.3, best * 0.6) : Math.max(0.5, best * 0.75);
  return groups.flatMap(({ own, covered }) => (covered >= bar ? own.map(({ id }) => id) : []));
}
