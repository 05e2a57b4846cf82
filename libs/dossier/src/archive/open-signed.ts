import { fingerprintOf, isSigned } from '#audit';
import { fault } from './fault.js';
import { added, layoutOf } from './layout.js';
import { fromPem, MANIFEST, parseManifest, sha256, SIGNATURE, SIGNER } from './manifest.js';
import type { Manifest } from './manifest.js';
import { contentOf, entriesOf, type Bytes } from './read-archive.js';

/** An archive that holds exactly the files which its signer listed. */
export interface SignedArchive extends Manifest {
  /** The key's fingerprint. */
  readonly signer: string;
  /** Files that an operating system added. Nobody signed them, and nothing reads them. */
  readonly ignored: readonly string[];
  read(path: string): Buffer;
}

export interface Demands {
  /** The fingerprints to accept. With none, any is. */
  readonly signers: readonly string[];
  /** Is told how much is about to be unpacked, and throws if that is too much. */
  readonly unpacking: (bytes: number) => void;
}

export async function openSigned(bytes: Bytes, demands: Demands): Promise<SignedArchive> {
  const entries = await entriesOf(bytes);
  demands.unpacking(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
  const { files, litter } = layoutOf(entries);
  const unchecked = (path: string): Buffer => {
    const entry = files.get(path);
    if (!entry) throw fault(`${path} is missing.`);
    return contentOf(bytes, entry);
  };

  const text = unchecked(MANIFEST).toString();
  const manifest = parseManifest(text);
  const key = fromPem(unchecked(SIGNER).toString());
  if (!isSigned({ key, signature: unchecked(SIGNATURE).toString('base64') }, manifest.kind, text)) {
    throw fault(`The signature does not hold: ${MANIFEST}, ${SIGNATURE} or ${SIGNER} was changed.`);
  }
  const signer = fingerprintOf(key);
  if (demands.signers.length > 0 && !demands.signers.includes(signer)) {
    throw fault(`It was signed by ${signer}, not by ${demands.signers.join(' or ')}.`);
  }

  const read = (path: string): Buffer => {
    const content = unchecked(path);
    if (sha256(content) === manifest.hashes.get(path)) return content;
    throw fault(`${path} was changed: its SHA-256 is not the one in the manifest.`);
  };
  for (const path of files.keys()) {
    if (path !== MANIFEST && path !== SIGNATURE && !manifest.hashes.has(path)) throw added(path);
  }
  for (const path of manifest.hashes.keys()) read(path);
  // A folder has no content, but its packed form has room for some.
  for (const entry of entries) if (entry.directory) contentOf(bytes, entry);
  return { ...manifest, signer, ignored: litter, read };
}
