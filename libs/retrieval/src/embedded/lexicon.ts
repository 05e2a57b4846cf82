import { LRUCache } from 'lru-cache';
import type { Scope, Scored } from '../contract.js';
import { wordScorer, type WordScore } from '../score-words.js';
import { partsOf } from '../words.js';
import { stateOf } from './documents.js';
import type { File } from './file.js';
import { ownerOf, within } from './scope.js';

/** How many matches a search ranks, whatever the size of the index. */
const POSTINGS = 3000;
/** How many more terms take part in ranking them. Each costs a pass over its holders. */
const RANKING_TERMS = 4;
/** Counting a term's holders reads them all, so large counts are kept while they stay about right. */
const WORTH_KEEPING = 200;
const DRIFT = 0.02;

const anyOf = (terms: readonly [string, number][]): string =>
  `(${terms.map(([term]) => `"${term}"`).join(' OR ')})`;

/** Searches the full-text table. */
export class Lexicon {
  private readonly counts = new LRUCache<string, number>({ max: 50_000 });
  private countedAmong = 0;

  constructor(private readonly index: File) {}

  /**
   * Ranking every chunk that holds any term would take time in step with the index. The rarest terms
   * carry most of a score, so they find the candidates, and the rest join only if those are too few.
   */
  candidates(terms: readonly string[], scope: Scope, limit: number): string[] {
    const rest = [...this.holdersOf(terms)]
      .filter(([, held]) => held > 0)
      .sort(([, a], [, b]) => a - b);
    const [condition, ...values] = within(scope);
    const found = new Set<string>();
    while (rest.length > 0 && found.size < limit) {
      let postings = 0;
      const affordable = rest.filter(([, held]) => (postings += held) <= POSTINGS).length;
      const finding = rest.splice(0, Math.max(affordable, 1));
      const ranking = [...finding, ...rest.slice(0, RANKING_TERMS)];
      const rows = this.index.rows<[string]>(
        `SELECT key FROM (
           SELECT c.key, bm25(words) AS worth FROM words ${ownerOf('words.rowid')}
           WHERE words MATCH ? AND ${condition} LIMIT ?
         ) ORDER BY worth, key LIMIT ?`,
        rest.length > 0 ? `${anyOf(finding)} AND ${anyOf(ranking)}` : anyOf(finding),
        ...values,
        // Once rarer terms have found something, a common one only has to fill the list.
        found.size > 0 ? POSTINGS : -1,
        limit,
      );
      for (const [key] of rows) found.add(key);
    }
    return [...found];
  }

  /** Scores chunks by every term, best first. */
  score(terms: readonly string[], keys: readonly string[]): (Scored & WordScore)[] {
    const holders = this.holdersOf(terms);
    const chunks = this.total('chunks');
    const scoreOf = wordScorer({ chunks, holders, meanLength: this.total('terms') / chunks });
    return this.index
      .rows<[string, string]>(
        `SELECT c.key, words.terms FROM json_each(?) wanted
         CROSS JOIN chunks c ON c.key = wanted.value CROSS JOIN words ON words.rowid = c.id`,
        JSON.stringify(keys),
      )
      .map(([key, analysed]) => ({ key, ...scoreOf(partsOf(analysed)) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  private holdersOf(terms: readonly string[]): Map<string, number> {
    const chunks = this.total('chunks');
    if (Math.abs(chunks - this.countedAmong) > chunks * DRIFT) {
      this.counts.clear();
      this.countedAmong = chunks;
    }
    return new Map(terms.map((term) => [term, this.counts.get(term) ?? this.count(term)]));
  }

  private count(term: string): number {
    const held = this.index.value<number>('SELECT doc FROM vocabulary WHERE term = ?', term) ?? 0;
    if (held >= WORTH_KEEPING) this.counts.set(term, held);
    return held;
  }

  private total(name: 'chunks' | 'terms'): number {
    return stateOf<number>(this.index, name) ?? 0;
  }
}
