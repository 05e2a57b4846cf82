export type { ColumnKit, Dialect } from './columns.js';
export { Database, hasFault, type Writer } from './database.js';
export { DATABASE_ERROR, DatabaseError, type Lock, type Queries } from './driver.js';
export { bindTable, rowMapper } from './tables.js';
export type { Columns, Index, Row, Table, TableDefinition } from './tables.js';
export type { Transaction } from './transaction.js';
export { eachWord, wordsKeyOf } from './words.js';
export { examineMysql, type MysqlFacts } from './examine.js';
