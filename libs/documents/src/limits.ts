import { Refusal } from '#errors';

export const MAX_FILE_BYTES = 50_000_000;

export interface Limits {
  readonly pages: number;
  /** Of the XML in a DOCX. Its pictures are never unpacked. */
  readonly unpackedBytes: number;
  readonly characters: number;
  /** For each worker. */
  readonly memoryMb: number;
  /** For each file, from when a worker takes it. */
  readonly timeoutMs: number;
  readonly workers: number;
}

export const FIXED_LIMITS = { pages: 2000, unpackedBytes: 100_000_000, characters: 5_000_000 };

export function tooLarge(what: string): Refusal {
  return new Refusal('too_large', `${what}. Split it into smaller files.`);
}

export const megabytes = (bytes: number): string => `${bytes / 1_000_000} MB`;

/** For a caller that knows a file's size before it has read it. */
export function refuseLargeFile(size: number): void {
  if (size > MAX_FILE_BYTES) {
    throw tooLarge(`It is larger than the limit of ${megabytes(MAX_FILE_BYTES)}`);
  }
}

export function refuseLongText(length: number, { characters }: Limits): void {
  if (length <= characters) return;
  const most = characters.toLocaleString('en');
  throw tooLarge(`Its text is longer than the limit of ${most} characters`);
}

/** A manuscript may be several times the longest article. The server works with all of it. */
export const MANUSCRIPT = { characters: 600_000, paragraphs: 20_000 };

export const longManuscript = (): Refusal =>
  tooLarge(
    'Its text is past the limit of 600,000 characters or 20,000 paragraphs, with its notes and links',
  );
