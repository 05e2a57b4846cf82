import { join } from 'node:path';
import type { Settings } from '#config';
import type { Embedding, Scope, Store } from '../contract.js';
import { Thread } from '../thread.js';
import type { Reader } from './reader.js';
import type { Writer } from './writer.js';

export interface Files {
  readonly index: string;
  /** Of embeddings. */
  readonly cache: string;
}

export interface Assignment {
  readonly role: 'reader' | 'writer';
  readonly files: Files;
}

/** An index belongs to one log, and a folder may be used first with SQLite and then with MySQL. */
export function filesOf({ dataDir, mysql }: Pick<Settings, 'dataDir' | 'mysql'>): Files {
  const path = (name: string): string =>
    join(dataDir, 'retrieval', `${name}${mysql ? `.${mysql.database}` : ''}.db`);
  return { index: path('index'), cache: path('embeddings') };
}

/** The index in DATA_DIR. It has two threads, so that a search never queues behind a large document. */
export class EmbeddedStore implements Store {
  readonly writer: Thread<Writer>;
  private readonly reader: Thread<Reader>;
  private prepared = false;

  constructor(files: Files) {
    const name = `The search index at ${files.index}`;
    this.writer = new Thread('embedded-index.js', { role: 'writer', files }, name);
    this.reader = new Thread('embedded-index.js', { role: 'reader', files }, name);
  }

  async read<Name extends keyof Reader>(
    method: Name,
    ...args: Parameters<Reader[Name]>
  ): Promise<Awaited<ReturnType<Reader[Name]>>> {
    // The writer makes the file.
    if (!this.prepared) this.prepared = await this.writer.call('ready');
    return this.reader.call(method, ...args);
  }

  byWords(terms: readonly string[], scope: Scope, limit: number): Promise<string[]> {
    return this.read('byWords', terms, scope, limit);
  }

  byMeaning(query: Embedding, scope: Scope, limit: number): Promise<string[]> {
    return this.read('byMeaning', query, scope, limit);
  }

  async close(): Promise<void> {
    await this.reader.close();
    await this.writer.close();
  }
}
