/** Raise it when the tables, the chunks or the terms change. An index of another format is emptied. */
export const FORMAT = 1;

/** In an order in which they can be emptied or dropped. */
export const INDEX_TABLES = [
  'vectors',
  'refused',
  'words',
  'chunks',
  'documents',
  'marks',
  'state',
];

// A chunk's id is never reused and ids commit in order, so one number marks how far a backlog is done.
export const INDEX_SCHEMA = `
  CREATE TABLE IF NOT EXISTS documents (
    id TEXT PRIMARY KEY, version TEXT NOT NULL, base_id TEXT NOT NULL, date TEXT,
    confidential INTEGER NOT NULL, first_chunk INTEGER NOT NULL, last_chunk INTEGER NOT NULL,
    terms INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS documents_by_date ON documents (base_id, date);
  CREATE INDEX IF NOT EXISTS documents_confidential ON documents (base_id) WHERE confidential;
  CREATE TABLE IF NOT EXISTS chunks (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, document_id TEXT NOT NULL,
    passage TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS chunks_owner ON chunks (id, document_id, key);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(terms, tokenize = "ascii tokenchars '.'");
  CREATE VIRTUAL TABLE IF NOT EXISTS vocabulary USING fts5vocab(words, row);
  CREATE TABLE IF NOT EXISTS vectors (chunk INTEGER NOT NULL, space TEXT NOT NULL, piece INTEGER NOT NULL,
    vector BLOB NOT NULL, UNIQUE (chunk, space, piece));
  CREATE TABLE IF NOT EXISTS refused (chunk INTEGER NOT NULL, space TEXT NOT NULL, UNIQUE (chunk, space));
  CREATE TABLE IF NOT EXISTS marks (backlog TEXT PRIMARY KEY, chunk INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS removals (id INTEGER PRIMARY KEY AUTOINCREMENT, document_id TEXT NOT NULL UNIQUE);
  CREATE TABLE IF NOT EXISTS state (name TEXT PRIMARY KEY, value);
`;

// `uses` outlives the index, so that a document can be forgotten long after it was removed.
export const CACHE_SCHEMA = `
  CREATE TABLE IF NOT EXISTS embeddings (hash TEXT NOT NULL, space TEXT NOT NULL, vector BLOB NOT NULL,
    UNIQUE (hash, space));
  CREATE TABLE IF NOT EXISTS uses (document_id TEXT, hash TEXT, PRIMARY KEY (document_id, hash)) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS uses_by_hash ON uses (hash);
  CREATE TABLE IF NOT EXISTS models (name TEXT PRIMARY KEY, dimensions INTEGER NOT NULL);
`;
