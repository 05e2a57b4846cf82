import { messageOf } from '#errors';
import type { Found, Hit, Query, Scored, Store } from './contract.js';
import type { EmbeddedStore } from './embedded/embedded-store.js';
import type { Reranker } from './endpoints/reranker.js';
import { fuse, type Fused } from './fusion.js';
import type { Meaning } from './meaning.js';
import type { MilvusStore } from './milvus/milvus-store.js';
import { withContext, type Passage } from './passage.js';
import type { WordScore } from './score-words.js';
import { isCharacter, searchTerms } from './words.js';

export interface Parts {
  readonly local: EmbeddedStore;
  readonly meaning: Meaning | null;
  readonly milvus: MilvusStore | null;
  readonly reranker: Reranker | null;
}

const CANDIDATES = 50;
const FEW_CANDIDATES = 10;
const WINDOWS_A_CANDIDATE = 4;
const RERANKED = 30;

const counted = (count: number): string => (count === 1 ? '1 passage' : `${count} passages`);

/** One search. Whatever fails but the embedded index is left out, with a note. */
export class Search {
  private readonly notes = new Set<string>();
  private readonly depth: number;
  private confidential = true;

  constructor(
    private readonly parts: Parts,
    private readonly query: Query,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.depth = Math.max(query.limit, CANDIDATES);
  }

  async run(): Promise<Found> {
    const { query, parts } = this;
    const { mode = 'hybrid', limit } = query;
    const survey = await parts.local.read('survey', query);
    if (survey.leavesOutUndated) this.notes.add('Documents that have no date were left out.');
    if (survey.isEmpty || query.text.trim() === '') return { hits: [], notes: [...this.notes] };
    this.confidential = query.confidential === true || survey.confidential;

    const [lexical, dense] = await Promise.all([
      mode === 'dense' ? [] : this.byWords(),
      mode === 'lexical' ? [] : this.byMeaning(),
    ]);
    const ranked: Fused[] =
      dense.length > 0
        ? fuse(lexical, dense)
        : lexical.map(({ key, score }) => ({ key, score, lexical: score, dense: null }));

    const keys = ranked.map(({ key }) => key);
    const reranks = mode === 'hybrid' && parts.reranker !== null;
    const wanted = reranks ? Math.max(limit, RERANKED) : limit;
    const passages = new Map(await parts.local.read('passages', keys, query, wanted));
    const found = ranked.flatMap((fused) => {
      const passage = passages.get(fused.key);
      return passage ? { fused, passage } : [];
    });
    const relevance = reranks ? await this.rerank(found.map(({ passage }) => passage)) : [];
    const hits = found.map(({ fused, passage }, at) =>
      toHit(passage, fused, relevance[at] ?? null),
    );
    this.signal?.throwIfAborted();
    return { hits: hits.sort((a, b) => b.score - a.score).slice(0, limit), notes: [...this.notes] };
  }

  private async byWords(): Promise<(Scored & WordScore)[]> {
    const terms = [...new Set(searchTerms(this.query.text))];
    const keys = await this.inStore(async (store) => {
      const find = async (some: string[]): Promise<string[]> =>
        some.length > 0 ? store.byWords(some, this.query, this.depth) : [];
      // A lone character matches much and says little, so it finds candidates only as a last resort.
      const words = terms.filter((term) => !isCharacter(term));
      const found = await find(words);
      if (found.length >= FEW_CANDIDATES) return found;
      return [...new Set([...found, ...(await find(terms.filter(isCharacter)))])];
    });
    return this.parts.local.read('scoreWords', terms, keys);
  }

  private async byMeaning(): Promise<Scored[]> {
    const { meaning, local } = this.parts;
    if (!meaning || !this.mayUse(meaning, 'Searched by words only', 'embeddings')) return [];
    const embedding = await this.orNote(
      'Searched by words only, because the embeddings endpoint failed',
      meaning.embed(this.query.text, this.signal),
    );
    if (!embedding) return [];

    const { backlog, vector } = embedding;
    const { waiting, refused } = await local.read('gaps', backlog, this.query);
    if (waiting > 0) {
      const cause = meaning.chore.fault === null ? '' : ` ${meaning.chore.fault}`;
      this.notes.add(`${counted(waiting)} may be found by words only, until embedded.${cause}`);
      meaning.chore.wake();
    }
    if (refused > 0) this.notes.add(`The embeddings endpoint refused ${counted(refused)}.`);
    const keys = await this.inStore(
      (store) => store.byMeaning(embedding, this.query, this.depth * WINDOWS_A_CANDIDATE),
      { backlog, dimensions: vector.length },
    );
    return (await local.read('scoreMeaning', embedding, keys)).slice(0, this.depth);
  }

  private async rerank(passages: readonly Passage[]): Promise<number[]> {
    const { reranker } = this.parts;
    if (!reranker || passages.length === 0) return [];
    if (!this.mayUse(reranker, 'Not reranked', 'rerank')) return [];
    const texts = passages.map((passage) => withContext(passage));
    const scores = reranker.score(this.query.text, texts, this.signal);
    return (await this.orNote('Not reranked, because the rerank endpoint failed', scores)) ?? [];
  }

  /** The embedded index holds everything, so it answers whenever Milvus may not or cannot. */
  private async inStore<T>(
    find: (store: Store) => Promise<T[]>,
    vectors?: Parameters<MilvusStore['isCurrent']>[0],
  ): Promise<T[]> {
    const { milvus, local } = this.parts;
    if (!milvus || (this.confidential && !milvus.internal)) return find(local);
    const found = await this.orNote(
      'Searched the embedded index, because Milvus failed',
      milvus.breaker.run(async () => ((await milvus.isCurrent(vectors)) ? find(milvus) : null)),
    );
    return found ?? find(local);
  }

  private mayUse({ internal }: { internal: boolean }, outcome: string, name: string): boolean {
    if (internal || !this.confidential) return true;
    const cause = `the search is confidential and the ${name} endpoint is not marked internal`;
    this.notes.add(`${outcome}, because ${cause}.`);
    return false;
  }

  private async orNote<T>(outcome: string, work: Promise<T>): Promise<T | null> {
    try {
      return await work;
    } catch (error) {
      this.signal?.throwIfAborted();
      this.notes.add(`${outcome}: ${messageOf(error)}`);
      return null;
    }
  }
}

function toHit(passage: Passage, { score, lexical, dense }: Fused, rerank: number | null): Hit {
  const { title: _title, ...place } = passage;
  return { ...place, score: rerank ?? score, scores: { lexical, dense, rerank } };
}
