import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import type { Signer } from '#audit';
import { packagePath } from '#config';
import type { NewTask, Task } from '#sdk';
import { edited, gateOf, openIn } from './articles.js';
import type { Server } from './world.js';
import { rezipped } from './zip.js';

export type Unzipped = Map<string, Buffer>;

export const sha256 = (content: string | Buffer): string => hash('sha256', content, 'hex');

/** Made by the first release, of two dossiers and an erased task. Every later one must verify it. */
export const keptRegister = (): Buffer =>
  readFileSync(packagePath('test/fixtures/register-format-1.zip'));

/** For the product's own archives, whose entries are all deflated. */
export async function unzipped(archive: Buffer): Promise<Unzipped> {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(archive))).getEntries();
  return new Map(
    entries.map(({ filename, offset }) => {
      const header = 30 + archive.readUInt16LE(offset + 26) + archive.readUInt16LE(offset + 28);
      return [filename, inflateRawSync(archive.subarray(offset + header))];
    }),
  );
}

/** The files as someone who holds a key would sign them, whatever they say. */
export function resigned(files: Unzipped, signer: Signer, format = 1): Buffer {
  const kind = files.has('register.json') ? 'register' : 'dossier';
  const pem = `-----BEGIN PUBLIC KEY-----\n${signer.publicKey}\n-----END PUBLIC KEY-----\n`;
  const listed = [...new Map(files).set('signer.pem', Buffer.from(pem))].filter(
    ([name]) => !name.startsWith('manifest.'),
  );
  const lines = listed.map(([name, content]) => `${sha256(content)}  ${name}\n`);
  const manifest = `# imprimatur ${kind}, format ${format}\n${lines.join('')}`;
  return rezipped([
    ...listed,
    ['manifest.txt', Buffer.from(manifest)],
    ['manifest.sig', Buffer.from(signer.sign(kind, manifest).signature, 'base64')],
  ]);
}

export function fileIn(files: Unzipped, name: string): Buffer {
  const content = files.get(name);
  if (!content) throw new Error(`There is no ${name} among ${[...files.keys()].join(', ')}`);
  return content;
}

export const textIn = (files: Unzipped, name: string): string => fileIn(files, name).toString();

export const jsonIn = <T>(files: Unzipped, name: string): T => JSON.parse(textIn(files, name)) as T;

export const linesIn = <T>(files: Unzipped, name: string): T[] =>
  textIn(files, name)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as T);

export const namesIn = (files: Unzipped, pattern: RegExp): string[] =>
  [...files.keys()].filter((name) => pattern.test(name));

export async function downloaded(server: Server, path: string): Promise<Buffer> {
  const response = await server.fetch(path);
  if (response.status !== 200) throw new Error(`${response.status} ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

/** Publishes a task after a person has added a sentence that no source supports, and waived that. */
export async function publishedWithWaiver(
  server: Server,
  request: NewTask,
  words: { sentence: string; reason: string; comment: string },
): Promise<Task> {
  const drafted = await server.run(request);
  const flagged = await edited(server, drafted, 's1', (text) => `${text} ${words.sentence}`);
  const findingIds = openIn(flagged).map(({ id }) => id);
  await server.client.waiveFindings(drafted.id, { findingIds, reason: words.reason });
  const waived = await server.atRest(drafted.id);
  if (gateOf(waived) !== 'publish') throw new Error(`The gate is ${gateOf(waived)}`);
  return server.answer(waived, 'approve', words.comment);
}
