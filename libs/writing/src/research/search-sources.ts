import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { packagePath } from '#config';
import type { Tool } from '#tools';
import type { Excerpt, Source } from '../evidence.js';
import { search, type Search } from './search.js';

export interface SourceSearch extends Omit<Search, 'sources'> {
  /** The sources' content hashes, so that a result is reused only for the same sources. */
  readonly sources: readonly string[];
}

/** Up to this many characters take less time than starting a thread. More would stall requests. */
const INLINE_CHARACTERS = 100_000;

/** A person's draft makes a query of each sentence. */
const INLINE_QUERIES = 250;

const threads = new PQueue({ concurrency: Math.max(1, availableParallelism() - 1) });

export function searchSources(sources: readonly Source[]): Tool<SourceSearch, Excerpt[]> {
  const size = sources.reduce((sum, { text }) => sum + text.length, 0);
  return {
    name: 'search_sources',
    reach: 'none',
    async call(input, { signal }) {
      const job = { ...input, sources };
      if (size <= INLINE_CHARACTERS && input.queries.length <= INLINE_QUERIES) return search(job);
      return threads.add(() => inThread(job, signal), { signal });
    },
  };
}

async function inThread(workerData: Search, signal: AbortSignal): Promise<Excerpt[]> {
  const script = packagePath('dist/programs/source-search.js');
  const worker = new Worker(script, { workerData });
  try {
    return ((await once(worker, 'message', { signal })) as [Excerpt[]])[0];
  } finally {
    await worker.terminate();
  }
}
