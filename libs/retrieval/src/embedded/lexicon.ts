import { LRUCache } from 'lru-cache';
import type { Scope, Scored } from '../contract.js';
import { wordScorer, type WordScore } from '../score-words.js';
import { partsOf } from '../words.js';
import { stateOf } from './documents.js';
import type { File } from './file.js';
import { ownerOf, within } from './scope.js';

/** How many matches a search ranks at first, whatever the size of the index. */
const POSTINGS = 4000;
/** Counting a term's holders reads them all, so large counts are kept while they stay about right. */
const WORTH_KEEPING = 200;
const DRIFT = 0.02;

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
    const rarestFirst = [...this.holdersOf(terms)]
      .filter(([, held]) => held > 0)
      .sort(([, a], [, b]) => a - b);
    const [condition, ...values] = within(scope);
    let found: string[] = [];
    let used = 0;
    let postings = 0;
    while (used < rarestFirst.length && found.length < limit) {
      const allowed = Math.max(POSTINGS, postings * 4);
      do postings += rarestFirst[used++]?.[1] ?? 0;
      while (postings + (rarestFirst[used]?.[1] ?? Infinity) <= allowed);
      const match = rarestFirst.slice(0, used).map(([term]) => `"${term}"`);
      const rows = this.index.rows<[string]>(
        `SELECT c.key FROM words ${ownerOf('words.rowid')}
         WHERE words MATCH ? AND ${condition} ORDER BY bm25(words), c.key LIMIT ?`,
        match.join(' OR '),
        ...values,
        limit,
      );
      found = rows.flat();
    }
    return found;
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
