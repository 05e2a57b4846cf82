import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { parseSettings, redactor, type Environment } from '#config';
import { Retriever, type IndexedDocument, type Query } from '#retrieval';

export function documentOf(
  id: string,
  text: string,
  more: Partial<IndexedDocument> = {},
): IndexedDocument {
  return {
    id,
    baseId: 'b',
    title: '',
    text,
    pages: null,
    date: null,
    confidential: false,
    ...more,
  };
}

export function queryOf(text: string, more: Partial<Query> = {}): Query {
  return { text, baseIds: ['b'], limit: 10, ...more };
}

/** The documents that a search finds, best first. */
export async function idsFound(
  retriever: Retriever,
  text: string,
  more: Partial<Query> = {},
): Promise<string[]> {
  const { hits } = await retriever.search(queryOf(text, more));
  return hits.map(({ documentId }) => documentId);
}

export function openRetriever(dataDir: string, environment: Environment = {}): Retriever {
  const settings = parseSettings({ DATA_DIR: dataDir, ...environment });
  return new Retriever(settings, redactor([environment['EMBEDDING_API_KEY']]));
}

/** Call inside `describe`. What the result opens is closed after each test. */
export function retrievers(): typeof openRetriever {
  const opened: Retriever[] = [];
  afterEach(() => Promise.all(opened.splice(0).map((retriever) => retriever.close())));
  return (dataDir, environment) => {
    const retriever = openRetriever(dataDir, environment);
    opened.push(retriever);
    return retriever;
  };
}

/**
 * Whether any of the index's files holds these bytes. Closing a file drops this process's locks on
 * it, so no other process may be using them.
 */
export function filesHold(dataDir: string, bytes: string | Uint8Array): boolean {
  const folder = join(dataDir, 'retrieval');
  return readdirSync(folder).some((name) =>
    readFileSync(join(folder, name)).includes(Buffer.from(bytes)),
  );
}
