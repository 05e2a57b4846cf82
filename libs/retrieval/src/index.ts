export { chunk, type Chunk } from './chunk.js';
export type { Found, Hit, IndexedDocument, Query } from './contract.js';
export { Retriever } from './retriever.js';
