import { Refusal } from '#errors';
import type { Query, Retriever } from '#retrieval';
import type { Question, RetrievalSet } from './retrieval-sets.js';

export type Mode = NonNullable<Query['mode']>;

export interface Measures {
  readonly recallAt5: number;
  readonly mrrAt10: number;
}

export interface RetrievalScore extends Measures {
  readonly set: string;
  readonly mode: Mode;
  readonly queries: number;
  /** Of the second, fourth and so on: a half to leave alone while choosing settings. */
  readonly evenQueries: Measures | null;
}

const BASE = 'evaluation';
/** Several hits can be chunks of one passage. It is also as many as any search has reranked. */
const HITS = 30;

/** `found` are the passages of the hits, in order and with repeats. */
export function measureRanking(found: readonly string[], relevant: readonly string[]): Measures {
  const wanted = new Set(relevant);
  const marks = [...new Set(found)].slice(0, 10).map((id) => wanted.has(id));
  return {
    recallAt5: marks.slice(0, 5).filter(Boolean).length / wanted.size,
    mrrAt10: marks.includes(true) ? 1 / (marks.indexOf(true) + 1) : 0,
  };
}

function meanOf(all: readonly Measures[]): Measures {
  const mean = (key: keyof Measures): number =>
    all.reduce((sum, one) => sum + one[key], 0) / all.length;
  return { recallAt5: mean('recallAt5'), mrrAt10: mean('mrrAt10') };
}

/** Replaces what the retriever holds with the set's corpus, and asks it every question. */
export async function scoreRetrieval(
  retriever: Retriever,
  { corpus, queries }: RetrievalSet,
  modes: readonly Mode[],
  onProgress: (message: string) => void,
): Promise<RetrievalScore[]> {
  onProgress(`Indexing ${corpus.length} passages`);
  await retriever.clear();
  const common = { baseId: BASE, pages: null, date: null, confidential: false };
  for (const { id, title, text } of corpus) {
    await retriever.put({ id, title: title ?? '', text, ...common });
  }
  await retriever.catchUp();

  const scores: RetrievalScore[] = [];
  for (const { name, questions } of queries) {
    onProgress(`Asking ${questions.length} questions of ${name}`);
    const runs = modes.map((mode) => ({ mode, all: [] as Measures[] }));
    // Question by question, so that each is embedded once.
    for (const question of questions) {
      for (const { mode, all } of runs) all.push(await ask(retriever, question, mode));
    }
    for (const { mode, all } of runs) {
      const even = all.filter((_, index) => index % 2 === 1);
      const evenQueries = even.length > 0 ? meanOf(even) : null;
      scores.push({ set: name, mode, queries: all.length, ...meanOf(all), evenQueries });
    }
  }
  return scores;
}

async function ask(retriever: Retriever, question: Question, mode: Mode): Promise<Measures> {
  const query = { text: question.text, baseIds: [BASE], limit: HITS, mode };
  const { hits, notes } = await retriever.search(query);
  // A figure from a search that fell back to words would pass for the model's.
  if (notes.length > 0) throw new Refusal('unavailable', `Cannot measure. ${notes.join(' ')}`);
  return measureRanking(
    hits.map(({ documentId }) => documentId),
    question.relevant,
  );
}
