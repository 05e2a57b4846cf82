import { hash } from 'node:crypto';
import { fault } from './fault.js';

/**
 * Raise it when a file that `verify` reads changes its name or meaning, and go on reading the
 * earlier ones. The three files below never change, so that any release can check any signature.
 */
export const FORMAT = 1;

export const MANIFEST = 'manifest.txt';
export const SIGNATURE = 'manifest.sig';
export const SIGNER = 'signer.pem';

export type Kind = 'dossier' | 'register';

export interface Manifest {
  readonly kind: Kind;
  readonly format: number;
  /** By path, the SHA-256 of every file but the manifest and its signature. */
  readonly hashes: ReadonlyMap<string, string>;
}

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content, 'hex');

/** In the form that `sha256sum --check` reads, which passes over comments. */
export function manifestText({ kind, format, hashes }: Manifest): string {
  const lines = [...hashes].map(([path, digest]) => `${digest}  ${path}\n`);
  return `# imprimatur ${kind}, format ${format}\n${lines.join('')}`;
}

export function parseManifest(text: string): Manifest {
  const [, kind, format] = /^# imprimatur (dossier|register), format (\d{1,9})\n/.exec(text) ?? [];
  if (!kind) throw fault(`${MANIFEST} does not begin as a dossier's or a register's does.`);
  const hashes = new Map<string, string>();
  for (const [line] of text.matchAll(/^[^#\n].*/gm)) {
    const [, digest, path] = /^([0-9a-f]{64}) {2}(.+)$/.exec(line) ?? [];
    if (!digest || !path) throw fault(`${MANIFEST} has a line that is not a hash and a name.`);
    if (hashes.has(path)) throw fault(`${MANIFEST} lists ${path} twice.`);
    hashes.set(path, digest);
  }
  return { kind: kind as Kind, format: Number(format), hashes };
}

export const toPem = (key: string): string =>
  `-----BEGIN PUBLIC KEY-----\n${key}\n-----END PUBLIC KEY-----\n`;

export const fromPem = (pem: string): string => pem.replace(/-----[A-Z ]{1,20}-----|\s/g, '');
