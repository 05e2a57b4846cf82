import { hashValue } from '#text';
import { chunk } from '../chunk.js';
import type { IndexedDocument } from '../contract.js';
import { contextOf, type Passage } from '../passage.js';
import { analyse, partsOf } from '../words.js';
import type { File } from './file.js';
import { FORMAT, INDEX_SCHEMA, INDEX_TABLES } from './schema.js';

const LONGEST_TITLE = 300;

export function prepareIndex(index: File): void {
  if (index.value('PRAGMA user_version') === FORMAT) return;
  for (const table of INDEX_TABLES) index.exec(`DROP TABLE IF EXISTS ${table}`);
  index.exec(`${INDEX_SCHEMA}; PRAGMA user_version = ${FORMAT}`);
}

export function stateOf<T>(index: File, name: string): T | null {
  return index.value<T>('SELECT value FROM state WHERE name = ?', name);
}

export function setState(index: File, name: string, value: string | number): void {
  index.run('INSERT OR REPLACE INTO state VALUES (?, ?)', name, value);
}

export function versionOf(index: File, id: string): string | null {
  return index.value<string>('SELECT version FROM documents WHERE id = ?', id);
}

export function putDocument(index: File, document: IndexedDocument): void {
  const { id, baseId, text, pages, date, confidential } = document;
  const title = document.title.slice(0, LONGEST_TITLE);
  const version = hashValue([FORMAT, id, baseId, title, text, pages, date, confidential]);
  if (versionOf(index, id) === version) return;

  // The slow part comes before the lock, which other processes may be waiting for.
  let terms = 0;
  const rows = chunk(text, pages).map((span, number) => {
    const own = text.slice(span.start, span.end);
    const passage: Passage = { ...span, documentId: id, baseId, title, chunk: number, text: own };
    const analysed = analyse(contextOf(passage), own);
    terms += partsOf(analysed).reduce((sum, part) => sum + part.length, 0);
    // As JSON, because libsql cuts a text at a NUL.
    return { key: `${version}:${number}`, passage: JSON.stringify(passage), analysed };
  });

  index.transaction(() => {
    const present = versionOf(index, id);
    if (present === version) return;
    if (present !== null) removeDocument(index, id);
    let last = 0;
    for (const { key, passage, analysed } of rows) {
      const added = index.run('INSERT INTO chunks VALUES (NULL, ?, ?, ?)', key, id, passage);
      last = Number(added.lastInsertRowid);
      index.run('INSERT INTO words (rowid, terms) VALUES (CAST(? AS INT), ?)', last, analysed);
    }
    const row = [id, version, baseId, date, Number(confidential), last - rows.length + 1, last];
    index.run('INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...row, terms);
    count(index, rows.length, terms);
  });
}

/** Call inside a transaction. */
export function removeDocument(index: File, id: string): void {
  noteRemoval(index, id);
  const [row] = index.rows<[number, number, number]>(
    'DELETE FROM documents WHERE id = ? RETURNING first_chunk, last_chunk, terms',
    id,
  );
  if (!row) return;
  const [first, last, terms] = row;
  const columns = { vectors: 'chunk', refused: 'chunk', words: 'rowid', chunks: 'id' };
  for (const [table, column] of Object.entries(columns)) {
    const range = `${column} BETWEEN CAST(? AS INT) AND CAST(? AS INT)`;
    index.run(`DELETE FROM ${table} WHERE ${range}`, first, last);
  }
  count(index, first - last - 1, -terms);
  setState(index, 'leftovers', 1);
}

/** For a store elsewhere, which may hold the document even if this index does not. */
function noteRemoval(index: File, id: string): void {
  index.run('INSERT OR REPLACE INTO removals VALUES (NULL, ?)', id);
}

/** FTS5 only marks a deleted row's terms. They go when its segments are merged. */
export function purgeTerms(index: File): void {
  index.transaction(() => {
    if (!stateOf(index, 'leftovers')) return;
    index.exec("INSERT INTO words (words) VALUES ('optimize')");
    setState(index, 'leftovers', 0);
  });
}

export function clearIndex(index: File): void {
  index.transaction(() => {
    // Dropping it takes a moment, where deleting would tokenise every row again.
    index.exec(`DROP TABLE words; ${INDEX_SCHEMA}`);
    for (const table of INDEX_TABLES) index.exec(`DELETE FROM ${table}`);
  });
}

function count(index: File, chunks: number, terms: number): void {
  for (const [name, change] of Object.entries({ chunks, terms })) {
    setState(index, name, (stateOf<number>(index, name) ?? 0) + change);
  }
}
