import { z } from 'zod';
import { baseUrl, headerSafe, wholeNumber } from './formats.js';

const isInternal = z.stringbool({ error: 'must be true or false' }).optional();

export const RetrievalVariables = z.object({
  EMBEDDING_API_BASE: baseUrl
    .optional()
    .describe(
      'The URL before /embeddings, of an OpenAI-compatible endpoint. It adds search by meaning.',
    ),
  EMBEDDING_MODEL: z.string().optional().describe("The embedding model's name."),
  EMBEDDING_API_KEY: headerSafe
    .optional()
    .describe("That endpoint's key. LLM_API_KEY is never sent there."),
  EMBEDDING_INTERNAL: isInternal.describe(
    'Set it to true if that endpoint may be sent confidential text.',
  ),
  EMBEDDING_DIMENSIONS: wholeNumber(2, 32_768)
    .optional()
    .describe('The length of vector to ask for, from a model that can shorten them.'),
  EMBEDDING_BATCH: wholeNumber(1, 2048)
    .optional()
    .describe('The most texts in one request. By default it is 64.'),
  EMBEDDING_QUERY_PREFIX: z
    .string()
    .optional()
    .describe('Put before each query, with a space, for a model that wants it: "query:" for E5.'),
  EMBEDDING_DOCUMENT_PREFIX: z
    .string()
    .optional()
    .describe('The same for each passage: "passage:" for E5.'),
  RERANK_URL: baseUrl
    .optional()
    .describe('The whole URL of an endpoint that reorders the best hits.'),
  RERANK_MODEL: z.string().optional().describe("The reranking model's name."),
  RERANK_API_KEY: headerSafe.optional().describe("That endpoint's key."),
  RERANK_INTERNAL: isInternal.describe(
    'Set it to true if that endpoint may be sent confidential text.',
  ),
  MILVUS_ADDRESS: z
    .string()
    .regex(/^(https?:\/\/)?[\w.-]+(:\d{1,5})?$/, 'must be host:port, or https://host:port for TLS')
    .optional()
    .describe('The host:port of Milvus 2.5 or later, or https://host:port for TLS.'),
  MILVUS_TOKEN: headerSafe.optional().describe('Its token.'),
  MILVUS_COLLECTION: z
    .string()
    .regex(/^[a-z]\w{0,99}$/i, 'must be a letter and then up to 99 letters, digits or "_"')
    .optional()
    .describe(
      'How its collections\' names begin, by default "imprimatur". Give each installation its ' +
        'own.',
    ),
  MILVUS_INTERNAL: isInternal.describe('Set it to true if Milvus may index confidential text.'),
  RETRIEVAL_TIMEOUT_MS: wholeNumber(1, 600_000)
    .default(15_000)
    .describe(
      'How long a search waits for each of these services. A batch of embeddings gets eight ' +
        'times as long.',
    ),
});

/** For each service: the variables that it needs, and those that only make sense with them. */
export const RETRIEVAL_GROUPS = [
  ['EMBEDDING_API_BASE', 'EMBEDDING_MODEL'],
  ['RERANK_URL', 'RERANK_MODEL'],
  ['MILVUS_ADDRESS'],
].map((needed): [string[], string[]] => [
  needed,
  Object.keys(RetrievalVariables.shape).filter(
    (name) => name.split('_')[0] === needed[0]?.split('_')[0],
  ),
]);

interface Service {
  readonly url: string;
  readonly key: string | undefined;
  /** Whether confidential text may be sent to it. */
  readonly internal: boolean;
}

export interface RerankSettings extends Service {
  readonly model: string;
}

export interface EmbeddingSettings extends RerankSettings {
  /** Asked of a model that can shorten its vectors. */
  readonly dimensions: number | undefined;
  readonly batch: number;
  readonly queryPrefix: string;
  readonly documentPrefix: string;
}

export interface MilvusSettings extends Service {
  readonly collection: string;
}

export interface RetrievalSettings {
  /** For each call that a search waits for. */
  readonly timeoutMs: number;
  readonly embedding: EmbeddingSettings | null;
  readonly rerank: RerankSettings | null;
  readonly milvus: MilvusSettings | null;
}

// Settings are trimmed, so the space after a prefix is supplied here.
const spaced = (prefix: string | undefined): string => (prefix ? `${prefix} ` : '');

export function toRetrieval(given: z.infer<typeof RetrievalVariables>): RetrievalSettings {
  const service = (name: 'EMBEDDING' | 'RERANK', url?: string): RerankSettings | null => {
    const model = given[`${name}_MODEL`];
    const internal = given[`${name}_INTERNAL`] ?? false;
    return url && model ? { url, model, key: given[`${name}_API_KEY`], internal } : null;
  };
  const embedding = service('EMBEDDING', given.EMBEDDING_API_BASE);
  return {
    timeoutMs: given.RETRIEVAL_TIMEOUT_MS,
    embedding: embedding && {
      ...embedding,
      dimensions: given.EMBEDDING_DIMENSIONS,
      batch: given.EMBEDDING_BATCH ?? 64,
      queryPrefix: spaced(given.EMBEDDING_QUERY_PREFIX),
      documentPrefix: spaced(given.EMBEDDING_DOCUMENT_PREFIX),
    },
    rerank: service('RERANK', given.RERANK_URL),
    milvus: given.MILVUS_ADDRESS
      ? {
          url: given.MILVUS_ADDRESS,
          key: given.MILVUS_TOKEN,
          internal: given.MILVUS_INTERNAL ?? false,
          collection: given.MILVUS_COLLECTION ?? 'imprimatur',
        }
      : null,
  };
}

export function retrievalSecrets({ embedding, rerank, milvus }: RetrievalSettings): string[] {
  return [embedding, rerank, milvus].flatMap((service) => service?.key ?? []);
}
