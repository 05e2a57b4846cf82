import { crc32, inflateRawSync } from 'node:zlib';
import { Reader, ZipReader, type Entry, type FileEntry } from '@zip.js/zip.js';
import { messageOf, Refusal } from '#errors';
import { fault } from './fault.js';
import { checkArchiveSize, checkEntryCount, checkFileSize } from './limits.js';

/** A file on disk, or one inside an archive. */
export interface Bytes {
  readonly size: number;
  read(offset: number, length: number): Buffer;
}

export const bytesOf = (buffer: Buffer): Bytes => ({
  size: buffer.length,
  read: (offset, length) => buffer.subarray(offset, offset + length),
});

class BytesReader extends Reader<Bytes> {
  constructor(private readonly bytes: Bytes) {
    super(bytes);
    this.size = bytes.size;
  }

  override readUint8Array(offset: number, length: number): Uint8Array {
    checkFileSize("The archive's list of contents", length);
    return new Uint8Array(this.bytes.read(offset, length));
  }
}

const [STORED, DEFLATED] = [0, 8];

/** The library reads an entry's header only when asked for its data, which then need not be written. */
const UNUSED = new WritableStream();

/** The entries of an archive that every tool would read alike, and that has room for nothing else. */
export async function entriesOf(bytes: Bytes): Promise<Entry[]> {
  if (bytes.size === 0) throw fault('The file is empty.');
  checkArchiveSize(bytes.size);
  if (bytes.read(0, 2).toString() !== 'PK') {
    throw fault('It is not a ZIP archive, or something was put in front of one.');
  }
  const zip = new ZipReader(new BytesReader(bytes), {
    strictness: 'strict',
    // Some tools begin each name with "./".
    filenameValidation: 'balanced',
  });
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      checkEntryCount(entries.push(entry));
      checkFileSize(entry.filename, Math.max(entry.compressedSize, entry.uncompressedSize));
    }
    let end = 0;
    for (const entry of entries.toSorted((a, b) => a.offset - b.offset)) {
      if (entry.offset !== end) throw fault(`Something is hidden before ${entry.filename}.`);
      end = await endOf(entry);
    }
    if (end !== zip.directoryOffset) throw fault('Something is hidden after the last entry.');
  } catch (error) {
    throw error instanceof Refusal ? error : malformed(error);
  }
  if (zip.comment.length > 0 || entries.some(({ rawComment }) => rawComment.length > 0)) {
    throw fault('The archive has a comment, which nobody signed.');
  }
  return entries;
}

/** Compares the entry's own header with what the list of contents says, and finds where it ends. */
async function endOf(entry: Entry): Promise<number> {
  const { filename, compressionMethod } = entry;
  if (entry.encrypted) throw fault(`${filename} is encrypted. Zip it again without a password.`);
  if (entry.symlink) throw fault(`${filename} is a link, not a file.`);
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
    throw fault(`${filename} is compressed by a method other than Deflate.`);
  }
  await (entry as FileEntry).getData(UNUSED, { checkOverlappingEntryOnly: true });
  const { dataOffset = NaN, dataDescriptor, extraFieldUnicodePath } = entry.localDirectory ?? {};
  if (extraFieldUnicodePath?.valid && extraFieldUnicodePath.filename !== filename) {
    throw fault(`${filename} has a second name.`);
  }
  const trailer = dataDescriptor
    ? (dataDescriptor.signature ? 4 : 0) + (dataDescriptor.zip64 ? 20 : 12)
    : 0;
  return dataOffset + entry.compressedSize + trailer;
}

function malformed(error: unknown): Refusal {
  const { reason = messageOf(error) } = error as { reason?: string };
  if (/^(End of central directory not found|File format is not|prepended data)/.test(reason)) {
    return fault('The archive is cut short, or is joined to something else.');
  }
  return fault(`The archive is damaged or was changed: ${reason}.`);
}

/** Unpacked here, because the library passes over whatever follows the end of a Deflate stream. */
export function contentOf(bytes: Bytes, entry: Entry): Buffer {
  const { localDirectory, compressedSize, uncompressedSize } = entry;
  const packed = bytes.read(localDirectory?.dataOffset ?? 0, compressedSize);
  const content = entry.compressionMethod === STORED ? packed : inflated(packed, uncompressedSize);
  if (content?.length === uncompressedSize && crc32(content) === entry.crc32) return content;
  throw fault(`${entry.filename} is damaged or was changed.`);
}

function inflated(packed: Buffer, size: number): Buffer | undefined {
  try {
    const options = { info: true, maxOutputLength: size + 1 };
    const { buffer, engine } = inflateRawSync(packed, options) as unknown as {
      buffer: Buffer;
      engine: { bytesWritten: number };
    };
    return engine.bytesWritten === packed.length ? buffer : undefined;
  } catch {
    return undefined;
  }
}
