import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import type { Signer } from '#audit';
import { Refusal } from '#errors';
import { checkArchiveSize, checkEntryCount, checkFileSize, checkUnpackedSize } from './limits.js';
import { FORMAT, MANIFEST, manifestText, sha256, SIGNATURE, SIGNER, toPem } from './manifest.js';
import type { Kind } from './manifest.js';

export interface File {
  /** ASCII, which every system unpacks alike. */
  readonly path: string;
  readonly content: string | Buffer;
}

export type Files = Iterable<File> | AsyncIterable<File>;

/** One key for a whole export, however long that takes. */
export interface Signing {
  readonly signer: Pick<Signer, 'sign'>;
  readonly publicKey: string;
}

export const jsonFile = (path: string, value: unknown): File => ({
  path,
  content: `${JSON.stringify(value, null, 2)}\n`,
});

/** The manifest and its signature come last, so whatever stops early has neither. */
export async function* signed(
  kind: Kind,
  files: Files,
  { signer, publicKey }: Signing,
): AsyncGenerator<File> {
  const hashes = new Map<string, string>();
  for (const group of [files, [{ path: SIGNER, content: toPem(publicKey) }]]) {
    for await (const file of group) {
      hashes.set(file.path, sha256(file.content));
      yield file;
    }
  }
  const manifest = manifestText({ kind, format: FORMAT, hashes });
  const { key, signature } = signer.sign(kind, manifest);
  if (key !== publicKey) {
    throw new Refusal('unavailable', 'The signing key was replaced meanwhile. Export again.');
  }
  yield { path: MANIFEST, content: manifest };
  yield { path: SIGNATURE, content: Buffer.from(signature, 'base64') };
}

const deflate = promisify(deflateRaw);
const DEFLATED = 8;

/** A ZIP archive, in pieces. A file is asked for only when the one before has been taken. */
export async function* zipped(files: Files): AsyncGenerator<Buffer> {
  const written: Uint8Array[] = [];
  const sink = new WritableStream<Uint8Array>({ write: (chunk) => void written.push(chunk) });
  const zip = new ZipWriter(sink, { useWebWorkers: false, dataDescriptor: false });
  const total = { entries: 0, packed: 0, unpacked: 0 };
  const take = (): Buffer => {
    const piece = Buffer.concat(written.splice(0));
    checkArchiveSize((total.packed += piece.length));
    checkUnpackedSize(total.unpacked, total.packed);
    return piece;
  };
  for await (const { path, content } of files) {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    checkFileSize(path, bytes.length);
    checkEntryCount(++total.entries);
    total.unpacked += bytes.length;
    // Deflated here, at half the cost of the library's streams.
    await zip.add(path, new Uint8ArrayReader(await deflate(bytes)), {
      passThrough: true,
      compressionMethod: DEFLATED,
      uncompressedSize: bytes.length,
      crc32: crc32(bytes),
    });
    yield take();
  }
  await zip.close();
  yield take();
}
