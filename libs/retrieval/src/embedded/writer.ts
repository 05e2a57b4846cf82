import type { IndexedDocument } from '../contract.js';
import { advance, type Backlog } from './backlog.js';
import { clearIndex, prepareIndex, purgeTerms, putDocument } from './documents.js';
import { removeDocument, setState } from './documents.js';
import { File } from './file.js';
import { Locks } from './locks.js';
import { nextRemoval, uncopied } from './outbox.js';
import { CACHE_SCHEMA } from './schema.js';
import type { Files } from './embedded-store.js';
import { forgetVectors, saveVectors, unembedded, type Window } from './vectors.js';

export type Writer = ReturnType<typeof openWriter>;

/** What the writing thread does. */
export function openWriter(files: Files) {
  const index = File.create(files.index, prepareIndex);
  const cache = File.create(files.cache, (file) => file.exec(CACHE_SCHEMA));
  const locks = new Locks(files.index);
  return {
    put: (document: IndexedDocument) => putDocument(index, document),
    remove: (id: string) => index.transaction(() => removeDocument(index, id)),
    forget(id: string): void {
      forgetVectors(cache, id);
      purgeTerms(index);
      for (const file of [index, cache]) file.emptyJournal();
    },
    setPosition: (mark: string) => setState(index, 'position', mark),
    clear: () => clearIndex(index),

    lock: (name: string) => locks.take(name),
    unlock: (name: string) => locks.release(name),

    dimensions: (model: string) =>
      cache.value<number>('SELECT dimensions FROM models WHERE name = ?', model),
    setDimensions: (model: string, dimensions: number) =>
      void cache.run('INSERT OR REPLACE INTO models VALUES (?, ?)', model, dimensions),
    unembedded: (backlog: Backlog, size: number) => unembedded(index, cache, backlog, size),
    saveVectors: (backlog: Backlog, windows: readonly Window[], upTo: number | null) =>
      saveVectors(index, cache, backlog, windows, upTo),

    uncopied: (backlog: Backlog, size: number) => uncopied(index, backlog, size),
    advance: (backlog: Backlog, upTo: number) => advance(index, backlog, upTo),
    nextRemoval: (size: number) => nextRemoval(index, size),
    removed: (upTo: number) => void index.run('DELETE FROM removals WHERE id <= ?', upTo),

    ready: () => true,
    close(): void {
      for (const open of [locks, cache, index]) open.close();
    },
  };
}
