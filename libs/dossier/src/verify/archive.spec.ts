import { join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { fingerprintOf, Signer } from '#audit';
import { Refusal } from '#errors';
import { fileIn, keptRegister, namesIn, resigned } from '../../../../test/support/dossiers.js';
import { sha256, unzipped, type Unzipped } from '../../../../test/support/dossiers.js';
import { temporaryFolder } from '../../../../test/support/temporary-folder.js';
import { rezipped, type Entry } from '../../../../test/support/zip.js';
import { bytesOf, contentOf, entriesOf } from '../archive/read-archive.js';
import { verifyArchive, type Verified } from './verify.js';

const verified = (archive: Buffer, ...signers: string[]): Promise<Verified> =>
  verifyArchive(bytesOf(archive), ...signers);

function flipped(content: Buffer, at: number, bits = 1): Buffer {
  const copy = Buffer.from(content);
  copy.writeUInt8(copy.readUInt8(at) ^ bits, at);
  return copy;
}

describe('verifying an archive', () => {
  const folder = temporaryFolder();
  const note = Buffer.from('Approved by the minister');
  let dossier: Buffer;
  let files: Unzipped;
  beforeAll(async () => {
    const register = await unzipped(keptRegister());
    dossier = fileIn(register, namesIn(register, /^dossiers/)[0] ?? '');
    files = await unzipped(dossier);
  });

  it("accepts the first release's register, with its dossiers", async () => {
    expect(await verified(keptRegister())).toMatchObject({
      kind: 'register',
      format: 1,
      signerChecked: false,
      register: { publications: 3, erased: 1, dossiers: 2 },
    });
    expect((await verified(dossier)).dossier?.published).toMatchObject([
      { sha256: sha256(fileIn(files, namesIn(files, /^published/)[0] ?? '')) },
    ]);
  });

  it('accepts any signer, unless one is named', async () => {
    const { signer } = await verified(dossier);
    const other = new Signer(join(folder(), 'key'));
    const forged = resigned(files, other);
    expect(await verified(forged)).toMatchObject({ signer: fingerprintOf(other.publicKey) });
    expect(await verified(dossier, 'an earlier key', signer)).toMatchObject({
      signerChecked: true,
    });
    await expect(verified(forged, signer)).rejects.toThrow(`not by ${signer}`);
  });

  it('fails when any byte of any entry is changed', async () => {
    // Each archive is sound as a ZIP, so that only the signature and the hashes can object.
    for (const [index, [name, content]] of [...files].entries()) {
      const others = [...files].filter(([other]) => other !== name);
      const change = fc.tuple(fc.nat(content.length - 1), fc.integer({ min: 1, max: 255 }));
      const fails = fc.asyncProperty(change, async ([at, bits]) => {
        const archive = rezipped([...others, [name, flipped(content, at, bits)]]);
        await expect(verified(archive)).rejects.toThrow(Refusal);
      });
      const numRuns = /^(manifest|signer)/.test(name) ? 8 : 1;
      await fc.assert(fails, { seed: index, numRuns, unbiased: true });
    }
  });

  it('fails when any byte of the archive is changed, unless every file still reads the same', async () => {
    const read = async (archive: Buffer): Promise<string[]> =>
      (await entriesOf(bytesOf(archive))).map(
        (entry) => `${entry.filename} ${sha256(contentOf(bytesOf(archive), entry))}`,
      );
    const original = await read(dossier);
    const change = fc.tuple(fc.nat(dossier.length - 1), fc.integer({ min: 1, max: 255 }));
    for (const [at, bits] of fc.sample(change, { seed: 4, numRuns: 60, unbiased: true })) {
      const archive = flipped(dossier, at, bits);
      const outcome = await verified(archive).catch((error: unknown) => error);
      const accepted = outcome instanceof Refusal ? [] : await read(archive);
      expect([[], original]).toContainEqual(accepted);
    }
  });

  const without = (name: string, ...more: Entry[]): Buffer =>
    rezipped([...[...files].filter(([other]) => other !== name), ...more]);
  const plus = (entry: Entry): Buffer => rezipped([...files, entry]);
  const declaring = (size: number, count: number): Buffer => {
    const quirks = { deflatedFrom: { size, crc: 0 } };
    return rezipped(Array.from({ length: count }, (_, index) => [`${index}.txt`, note, quirks]));
  };
  const packedAs = (data: (report: Buffer) => Buffer): Buffer => {
    const report = fileIn(files, 'report.html');
    const deflatedFrom = { size: report.length, crc: crc32(report) };
    return without('report.html', ['report.html', data(report), { deflatedFrom }]);
  };

  it.each<[string, () => Buffer, string | RegExp]>([
    ['an empty file', () => Buffer.alloc(0), 'The file is empty'],
    ['a file of another kind', () => Buffer.from('%PDF-1.7'), 'not a ZIP archive'],
    ['some other ZIP', () => rezipped([['notes.txt', note]]), 'not a dossier or a register'],
    ['a cut file', () => dossier.subarray(0, -1), 'cut short'],
    ['a register cut after a dossier', () => keptRegister().subarray(0, -3000), 'cut short'],
    ['a missing file', () => without('report.html'), 'report.html is missing'],
    ['a missing signature', () => without('manifest.sig'), 'manifest.sig is missing'],
    ['an added file', () => plus(['note.txt', note]), 'note.txt was added'],
    ['an added folder', () => plus(['Approved/', Buffer.alloc(0)]), 'Approved/ was added'],
    ['a file added under __MACOSX', () => plus(['__MACOSX/report.html', note]), 'was added'],
    ['a name in another case', () => plus(['REPORT.html', note]), 'REPORT.html was added'],
    ['a name that leaves the folder', () => plus(['../report.html', note]), /Unsafe filename/],
    ['one name twice', () => plus(['report.html', note]), 'duplicate filename'],
    ['one name in two spellings', () => plus(['./report.html', note]), 'in the archive twice'],
    ['a link', () => plus(['.DS_Store', note, { unixMode: 0o120777 }]), 'is a link'],
    ['bytes in front', () => Buffer.concat([note, dossier]), 'put in front'],
    ['bytes behind', () => Buffer.concat([dossier, note]), /appended data|cut short/],
    ['a second archive in front', () => Buffer.concat([dossier, dossier]), 'joined'],
    ['bytes after the last entry', () => rezipped(files, note), 'hidden after the last entry'],
    [
      'an entry that the list of contents leaves out',
      () => rezipped(Array.from<Entry>(files).toSpliced(1, 0, ['x', note, { unlisted: true }])),
      'hidden before dossier.json',
    ],
    ['bytes in a folder', () => plus(['calls/', note]), 'hidden in the folder'],
    [
      "bytes behind an entry's packed data",
      () => packedAs((report) => Buffer.concat([deflateRawSync(report), note])),
      'report.html is damaged',
    ],
    [
      'an entry that unpacks to more than it declares',
      () => packedAs((report) => deflateRawSync(Buffer.concat([report, note]))),
      'report.html is damaged',
    ],
    [
      'a local header with another name',
      () => flipped(dossier, dossier.indexOf('report.html')),
      'local file header (filename)',
    ],
    ['a local header with another size', () => flipped(dossier, 18), 'local file header'],
    [
      'a second name in Unicode',
      () => {
        const extra = Buffer.from('\x75\x70\x0e\0\x01.....DS_Store');
        extra.writeUInt32LE(crc32('report.html'), 5);
        return plus(['', note, { rawName: Buffer.from('report.html'), extra }]);
      },
      'second name',
    ],
    ['a comment', () => plus(['.DS_Store', note, { comment: 'Approved' }]), 'has a comment'],
    ['a file past the limit', () => declaring(2 ** 28 + 1, 1), 'limit of 256 MiB'],
    ['files that are together past it', () => declaring(2 ** 28, 5), 'limit of 1 GiB'],
  ])('refuses %s', async (_, archive, cause) => {
    await expect(verified(archive())).rejects.toThrow(cause);
  });

  it('refuses an archive past the limit without reading it', async () => {
    const huge = { size: 2 ** 34 + 1, read: (): Buffer => Buffer.alloc(0) };
    await expect(verifyArchive(huge)).rejects.toThrow('limit of 16 GiB');
  });

  it('accepts what macOS makes of the folder, and names what it added', async () => {
    const litter = ['档案 2/.DS_Store', '__MACOSX/._档案 2', '__MACOSX/档案 2/._report.html'];
    const folders = ['档案 2/', '档案 2/calls/', '__MACOSX/', '__MACOSX/档案 2/'];
    const archive = rezipped([
      ...folders.map((name) => [name, Buffer.alloc(0)] as const),
      ...litter.map((name) => [name, note] as const),
      ...[...files].map(([name, bytes]) => [`档案 2/${name}`, bytes, { trailer: true }] as const),
    ]);
    expect(await verified(archive)).toMatchObject({ ignored: litter, dossier: { status: 'done' } });
  });

  it('accepts what Windows makes of it: backslashes, and a name in the code page', async () => {
    const archive = rezipped(
      [...files, ['desktop.ini', note] as const].map(([name, bytes]) => {
        const rawName = iconv.encode(`档案/${name}`.replaceAll('/', '\\'), 'gbk');
        return [name, bytes, { rawName }];
      }),
    );
    expect((await verified(archive)).dossier).toMatchObject({ status: 'done' });
  });
});
