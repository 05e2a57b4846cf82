import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { messageOf, Refusal } from '#errors';
import { fault } from '../archive/fault.js';
import { checkUnpackedSize } from '../archive/limits.js';
import { FORMAT, type Kind } from '../archive/manifest.js';
import { openSigned, type SignedArchive } from '../archive/open-signed.js';
import { bytesOf, type Bytes } from '../archive/read-archive.js';
import { checkDossier, type CheckedDossier } from './check-dossier.js';
import { checkRegister, type CheckedRegister } from './check-register.js';

export interface Verified {
  readonly kind: Kind;
  readonly format: number;
  /** The key's fingerprint. */
  readonly signer: string;
  /** False if any signer would have been accepted. */
  readonly signerChecked: boolean;
  readonly files: number;
  readonly ignored: readonly string[];
  /** Both are null for a newer release's file, of which only the signature and hashes are known. */
  readonly dossier: CheckedDossier | null;
  readonly register: CheckedRegister | null;
}

/** Throws a refusal that names the first fault. If `signers` are given, any other fails. */
export async function verifyArchive(bytes: Bytes, ...signers: string[]): Promise<Verified> {
  let unpacked = 0;
  const unpacking = (more: number): void => checkUnpackedSize((unpacked += more), bytes.size);
  const archive = await openSigned(bytes, { signers, unpacking });
  const openInner = async (content: Buffer): Promise<CheckedDossier | null> => {
    const inner = await openSigned(bytesOf(content), { signers: [archive.signer], unpacking });
    if (inner.kind !== 'dossier') throw fault('It is not a dossier.');
    return contentsOf(inner, 'dossier', checkDossier);
  };
  return {
    kind: archive.kind,
    format: archive.format,
    signer: archive.signer,
    signerChecked: signers.length > 0,
    files: archive.hashes.size,
    ignored: archive.ignored,
    dossier: await contentsOf(archive, 'dossier', checkDossier),
    register: await contentsOf(archive, 'register', (one) => checkRegister(one, openInner)),
  };
}

async function contentsOf<T>(
  archive: SignedArchive,
  kind: Kind,
  check: (archive: SignedArchive) => T | Promise<T>,
): Promise<T | null> {
  if (archive.kind !== kind || archive.format > FORMAT) return null;
  try {
    return await check(archive);
  } catch (error) {
    // Anyone can sign anything, so a signed file may still be nonsense.
    throw error instanceof Refusal ? error : fault(`It cannot be read: ${messageOf(error)}`);
  }
}

/** Only reads: nothing is unpacked to disk. */
export async function verifyFile(path: string, ...signers: string[]): Promise<Verified> {
  const descriptor = openFile(path);
  try {
    const { size } = fstatSync(descriptor);
    const read = (offset: number, length: number): Buffer => {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
      return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
    };
    return await verifyArchive({ size, read }, ...signers);
  } finally {
    closeSync(descriptor);
  }
}

function openFile(path: string): number {
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) throw new Error('There is no such file.');
    // Safari unpacks what it downloads.
    if (file.isDirectory()) throw new Error('It is a folder. Zip it again, and verify that.');
    if (!file.isFile()) throw new Error('It is not a regular file.');
    return openSync(path, 'r');
  } catch (error) {
    throw fault(messageOf(error));
  }
}
