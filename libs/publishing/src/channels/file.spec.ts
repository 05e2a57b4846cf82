import { mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { parcelOf } from '../../../../test/support/channels/parcels.js';
import { fileChannel } from './file.js';

const TEXT = '# 潮汐 🌊\r\n\nNo newline at the end';

describe('the file channel', () => {
  let dataDir: string;
  beforeEach(() => {
    dataDir = mkdtempSync(join(tmpdir(), 'imprimatur-channel-'));
  });
  afterEach(() => rmSync(dataDir, { recursive: true }));

  const at = (name = ''): string => join(dataDir, 'published', name);
  const deliver = async (attempt: number, text = TEXT): Promise<string> =>
    (await fileChannel(dataDir).deliver(parcelOf({ text, attempt }))).location;

  it('writes the exact bytes and nothing else, and says where', async () => {
    expect(await deliver(1)).toBe('published/t1.md');

    expect(readdirSync(at())).toEqual(['t1.md']);
    expect(readFileSync(at('t1.md'))).toEqual(Buffer.from(TEXT));
  });

  it('does not touch a file that an earlier attempt wrote', async () => {
    await deliver(1);
    const { ino, mtimeMs } = statSync(at('t1.md'));

    expect(await deliver(2)).toBe('published/t1.md');

    expect(statSync(at('t1.md'))).toMatchObject({ ino, mtimeMs });
  });

  it('does not overwrite other contents', async () => {
    await deliver(1, 'Another text');

    await expect(deliver(2)).rejects.toThrow('exists, with other contents');

    expect(readFileSync(at('t1.md'), 'utf8')).toBe('Another text');
  });

  it('clears away what crashed attempts left half written', async () => {
    mkdirSync(at());
    for (const attempt of [1, 2]) writeFileSync(at(`.t1.md.${attempt}.tmp`), '# 潮');

    await deliver(3);

    expect(readdirSync(at())).toEqual(['t1.md']);
    expect(readFileSync(at('t1.md'), 'utf8')).toBe(TEXT);
  });

  it('fails when the folder cannot be made', async () => {
    writeFileSync(at(), 'A file in the way');

    await expect(deliver(1)).rejects.toThrow('published');
  });
});
