import { Refusal } from '#errors';

const MIB = 1024 * 1024;

// Both writing and verifying keep to these, so that nothing is made that could not be checked.
const MAX_ARCHIVE_BYTES = 16 * 1024 * MIB;
const MAX_FILE_BYTES = 256 * MIB;
const MAX_ENTRIES = 50_000;

/** What an archive may unpack to, with the archives inside it. Real ones stay under ten times. */
const unpackedLimit = (archiveBytes: number): number => 1024 * MIB + 100 * archiveBytes;

const tooLarge = (message: string): Refusal => new Refusal('too_large', message);

export function checkArchiveSize(bytes: number): void {
  if (bytes > MAX_ARCHIVE_BYTES) throw tooLarge('The archive is larger than the limit of 16 GiB.');
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw tooLarge(`${name} is larger than the limit of 256 MiB.`);
}

export function checkEntryCount(count: number): void {
  if (count > MAX_ENTRIES) throw tooLarge('The archive has more than the limit of 50,000 entries.');
}

export function checkUnpackedSize(bytes: number, archiveBytes: number): void {
  if (bytes <= unpackedLimit(archiveBytes)) return;
  throw tooLarge('The archive unpacks to more than the limit of 1 GiB plus 100 times its size.');
}
