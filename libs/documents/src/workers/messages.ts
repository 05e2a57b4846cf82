import type { RefusalKind } from '#errors';
import type { Manuscript, Reading } from '#manuscript';
import type { Limits } from '../limits.js';
import type { DocumentFile, Parsed } from '../parsed.js';
import type { Sheet, SheetSearch } from '../sheets/sheet.js';

/** What MinerU answered: the archive from the hosted service, or the JSON from one's own. */
export interface MineruReply {
  readonly kind: 'archive' | 'json';
  readonly bytes: Uint8Array;
  readonly format: string;
}

export type Job =
  | { file: DocumentFile }
  | { reply: MineruReply }
  | { manuscript: Manuscript }
  | { edited: Uint8Array }
  | { spreadsheet: Uint8Array; search: SheetSearch };
export type Request = Job & { limits: Limits };

export type Outcome =
  | { parsed: Parsed }
  | { written: Uint8Array }
  | { reading: Reading }
  | { sheet: Sheet }
  | { refused: RefusalKind; message: string; /** Set if OCR might read it. */ extension?: string };

/** What a worker writes to its output before it ends itself. */
export const OVER_MEMORY = 'over memory';
