import { join } from 'node:path';
import { credentialsOf, loadSecrets, redactor, type Settings } from '#config';
import { readRetrievalSets, scoreRetrieval, withScratchStore } from '#evaluation';
import type { Measures, Mode, RetrievalScore } from '#evaluation';
import { Retriever } from '#retrieval';
import { printable, table, tell } from '../terminal.js';
import type { EvalOptions } from './options.js';

export async function evaluateRetrieval(
  settings: Settings,
  folder: string,
  { json }: EvalOptions,
): Promise<void> {
  const sets = await readRetrievalSets(folder);
  const { embedding, rerank } = settings.retrieval;
  const modes: Mode[] = ['lexical'];
  if (embedding) modes.push('dense');
  if (embedding || rerank) modes.push('hybrid');

  const scores: RetrievalScore[] = [];
  await withScratchStore(settings, async (scratch) => {
    const index = join(scratch.dataDir, 'index.db');
    // Embeddings cost money, so they are kept for the next run.
    const cache = join((embedding ? settings : scratch).dataDir, 'retrieval', 'evaluation.db');
    const retriever = new Retriever(
      // Test passages do not belong in the collections that the server searches.
      { ...scratch, retrieval: { ...scratch.retrieval, milvus: null } },
      redactor(credentialsOf(scratch, loadSecrets(scratch))),
      { index, cache },
    );
    try {
      for (const set of sets) scores.push(...(await scoreRetrieval(retriever, set, modes, tell)));
    } finally {
      await retriever.close();
    }
  });
  console.log(json ? JSON.stringify({ scores }) : printable(describe(scores, rerank !== null)));
}

function describe(scores: readonly RetrievalScore[], reranked: boolean): string {
  const cells = (measures: Measures | null): string[] =>
    [measures?.recallAt5, measures?.mrrAt10].map((value) => value?.toFixed(4) ?? '-');
  return table([
    ['SET', 'SEARCH', 'QUERIES', 'RECALL@5', 'MRR@10', 'EVEN RECALL@5', 'EVEN MRR@10'],
    ...scores.map((score) => [
      score.set,
      reranked && score.mode === 'hybrid' ? 'reranked' : score.mode,
      score.queries,
      ...cells(score),
      ...cells(score.evenQueries),
    ]),
  ]);
}
