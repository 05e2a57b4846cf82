import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { Signer } from '#audit';
import { fileIn, jsonIn, keptRegister, linesIn } from '../../../../test/support/dossiers.js';
import { namesIn, resigned, sha256, textIn } from '../../../../test/support/dossiers.js';
import { unzipped, type Unzipped } from '../../../../test/support/dossiers.js';
import { temporaryFolder } from '../../../../test/support/temporary-folder.js';
import { bytesOf } from '../archive/read-archive.js';
import type { Listing } from '../register/items.js';
import { verifyArchive, type Verified } from './verify.js';

interface Line {
  seq: number;
  type: string;
  metadata: string;
  digest: string;
  payload: string;
}

const having = (files: Unzipped, name: string, content: string | Buffer): Unzipped =>
  new Map(files).set(name, Buffer.from(content));

const lacking = (files: Unzipped, pattern: RegExp): Unzipped =>
  new Map([...files].filter(([name]) => !pattern.test(name)));

describe('what a signer cannot get past verification', () => {
  const folder = temporaryFolder();
  const signer = (name = 'key'): Signer => new Signer(join(folder(), name));
  const verified = async (files: Unzipped, format?: number): Promise<Verified> =>
    verifyArchive(bytesOf(resigned(files, signer(), format)));
  let register: Unzipped;
  let dossier: Unzipped;
  let paths: string[];
  beforeAll(async () => {
    register = await unzipped(keptRegister());
    paths = namesIn(register, /^dossiers/);
    dossier = await unzipped(fileIn(register, paths[0] ?? ''));
  });

  const withEvents = (change: (lines: Line[]) => Line[]): Unzipped => {
    const lines = change(linesIn<Line>(dossier, 'events.jsonl'));
    return having(dossier, 'events.jsonl', lines.map((one) => JSON.stringify(one)).join('\n'));
  };
  /** Changes the last event of a type whose payload has `from`, and makes its digest fit. */
  const withPayload = (type: string, from: string, to: string): Unzipped =>
    withEvents((lines) => {
      const line = lines.findLast((one) => one.type === type && one.payload.includes(from));
      if (!line) throw new Error(`No ${type} has ${from}`);
      const payload = line.payload.replace(from, to);
      return lines.with(line.seq - 1, { ...line, payload, digest: sha256(payload) });
    });
  const withLast = (type: string, changes: Partial<Line>): Unzipped =>
    withEvents((lines) => {
      const last = lines.findLast((one) => one.type === type);
      return lines.map((line) => (line === last ? { ...line, ...changes } : line));
    });
  const published = (): string => namesIn(dossier, /^published/)[0] ?? '';

  it.each<[string, () => Unzipped, string | RegExp]>([
    ['an edited event', () => withLast('task/status', { payload: '{}' }), 'not match its digest'],
    ['a removed event', () => withEvents((all) => all.toSpliced(4, 1)), /Event 5 .* is missing/],
    ['reordered events', () => withEvents((all) => all.toReversed()), 'out of order'],
    ['a cut tail', () => withEvents((all) => all.slice(0, -1)), 'but the task had'],
    ['events that are not JSON', () => having(dossier, 'events.jsonl', '{'), 'is no event'],
    ['a missing configuration', () => lacking(dossier, /^config/), /config\/pin-.* is missing/],
    ['other published bytes', () => having(dossier, published(), 'Other'), 'not the approved text'],
    ['no published bytes', () => lacking(dossier, /^published/), /published\/.* is missing/],
    ['a second text', () => having(dossier, 'published/more.txt', 'More'), 'has no receipt'],
    [
      'a text that was rejected',
      () => withPayload('human/approval_resolved', '"approve"', '"reject"'),
      'nobody had approved',
    ],
    [
      'an approval at another gate',
      () => withPayload('human/approval_requested', '"kind":"publish"', '"kind":"outline"'),
      'nobody had approved',
    ],
    [
      'a text that was changed after its approval',
      () => withPayload('artifact/saved', '## References', '## Sources'),
      'its approval covers another',
    ],
    [
      'a channel that was not approved',
      () => withPayload('delivery/receipt', '"file"', '"wechat"'),
      'does not cover the wechat channel',
    ],
  ])('is a dossier with %s', async (_, files, cause) => {
    await expect(verified(files())).rejects.toThrow(cause);
  });

  describe("a later release's dossier", () => {
    const newer = '{"actor":"mei","command":"c","v":7}';

    it('is checked in full, though it has unknown events and files', async () => {
      const files = withLast('task/status', { type: 'audit/unheard_of', metadata: newer });
      const result = await verified(having(files, 'seals/notary.txt', 'New'));
      expect(result.dossier?.published).toHaveLength(1);
    });

    it('has only its signature and hashes checked, if its receipts or its format are new', async () => {
      const receipts = await verified(withLast('delivery/receipt', { metadata: newer }));
      expect(receipts).toMatchObject({ format: 1, dossier: null });
      const format = await verified(lacking(dossier, /^events/), 2);
      expect(format).toMatchObject({ format: 2, dossier: null });
    });
  });

  describe('a register', () => {
    const underOneKey = async (first = dossier, key = signer()): Promise<Unzipped> => {
      const [one = '', two = ''] = paths;
      const second = resigned(await unzipped(fileIn(register, two)), signer());
      return having(having(register, one, resigned(first, key)), two, second);
    };

    it('holds only sound dossiers, by its own signer', async () => {
      expect((await verified(await underOneKey())).register).toMatchObject({ dossiers: 2 });
      const unsound = await underOneKey(having(dossier, published(), 'Other'));
      await expect(verified(unsound)).rejects.toThrow(`${paths[0]}: ${published()} is not`);
      const foreign = await underOneKey(dossier, signer('another key'));
      await expect(verified(foreign)).rejects.toThrow(`${paths[0]}: It was signed by`);
    });

    it('lists just what they record', async () => {
      const files = await underOneKey();
      const listing = jsonIn<Listing>(files, 'register.json');
      const listings = [
        textIn(files, 'register.json').replace('"by": "admin"', '"by": "the minister"'),
        JSON.stringify({ ...listing, items: listing.items.slice(1) }),
      ];
      for (const text of listings) {
        const changed = having(files, 'register.json', text);
        await expect(verified(changed)).rejects.toThrow('does not list what the events');
      }
      await expect(verified(lacking(files, /^dossiers/))).rejects.toThrow(/zip is missing/);
    });
  });
});
