import { join } from 'node:path';
import type { Settings } from '#config';
import type { Scope } from '../contract.js';
import type { Reader } from './reader.js';
import { Thread, type Files } from './thread.js';
import type { Writer } from './writer.js';

/** An index belongs to one log, and a folder may be used first with SQLite and then with MySQL. */
export function filesOf({ dataDir, mysql }: Pick<Settings, 'dataDir' | 'mysql'>): Files {
  const path = (name: string): string =>
    join(dataDir, 'retrieval', `${name}${mysql ? `.${mysql.database}` : ''}.db`);
  return { index: path('index'), cache: path('embeddings') };
}

/** The index in DATA_DIR. It has two threads, so that a search never queues behind a large document. */
export class EmbeddedStore {
  readonly writer: Thread<Writer>;
  private readonly reader: Thread<Reader>;
  private prepared = false;

  constructor(files: Files) {
    this.writer = new Thread({ role: 'writer', files });
    this.reader = new Thread({ role: 'reader', files });
  }

  async read<Name extends keyof Reader>(
    method: Name,
    ...args: Parameters<Reader[Name]>
  ): Promise<ReturnType<Reader[Name]>> {
    // The writer makes the file.
    this.prepared ||= await this.writer.call('ready');
    return this.reader.call(method, ...args);
  }

  byWords(terms: readonly string[], scope: Scope, limit: number): Promise<string[]> {
    return this.read('byWords', terms, scope, limit);
  }

  async close(): Promise<void> {
    await this.reader.close();
    await this.writer.close();
  }
}
