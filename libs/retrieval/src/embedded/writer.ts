import type { IndexedDocument } from '../contract.js';
import { clearIndex, prepareIndex, purgeTerms, putDocument } from './documents.js';
import { removeDocument, setState } from './documents.js';
import { File } from './file.js';
import type { Files } from './thread.js';

export type Writer = ReturnType<typeof openWriter>;

/** What the writing thread does. */
export function openWriter(files: Files) {
  const index = File.create(files.index, prepareIndex);
  return {
    ready: () => true,
    put: (document: IndexedDocument) => putDocument(index, document),
    remove: (id: string) => index.transaction(() => removeDocument(index, id)),
    forget(_id: string): void {
      purgeTerms(index);
      index.emptyJournal();
    },
    setPosition: (mark: string) => setState(index, 'position', mark),
    clear: () => clearIndex(index),
    close: () => index.close(),
  };
}
