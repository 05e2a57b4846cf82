import { coverage, isList, readSubject } from '#research';
import { terms } from '#text';

/** A search result as an agent sees it. */
export interface Result {
  readonly id: string;
  readonly heading: string;
  readonly text: string;
  /** Passages of one document share it. */
  readonly group: number;
}

/** A capital that does not begin the phrase. */
const NAME = /(?<=\S\s+)\p{Lu}[\p{L}\d]*/gu;

/**
 * A search always gives something, so the bar is higher than for sources that a person chose. One
 * passage has to clear it alone, since a long document holds most words somewhere.
 */
export function chooseResults(brief: string, results: readonly Result[]): string[] {
  const { keywords, phrase } = readSubject(brief);
  const names = terms(phrase.match(NAME)?.join(' ') ?? '').filter((one) => keywords.includes(one));
  // In title case every word looks like a name, and a list's names may each have their own source.
  const needed = isList(phrase) || names.length > keywords.length / 2 ? [] : names;
  const scored = results.map(({ id, group, heading, text }) => {
    const known = new Set(terms(`${heading}\n${text}`));
    const hasNames = needed.every((name) => known.has(name));
    return { id, group, hasNames, covered: coverage(keywords, known) };
  });
  const best = Math.max(...scored.map(({ covered }) => covered));
  const bar = isList(phrase) ? Math.max(0.35, best * 0.6) : Math.max(0.55, best * 0.75);
  const sound = scored.filter(({ covered, hasNames }) => covered >= bar && hasNames);
  return scored.filter((one) => sound.some(({ group }) => group === one.group)).map(({ id }) => id);
}
