export { toDate } from './dates.js';
export { DocumentParser, type ParseOptions } from './document-parser.js';
export { MAX_FILE_BYTES, refuseLargeFile } from './limits.js';
export { pageAt, type DocumentFile, type Parsed } from './parsed.js';
export { foldHeading, NO_RESULT, type Sheet, type SheetRow } from './sheets/sheet.js';
