import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeText } from './decode-text.js';

const chinese =
  '图书馆位于县城南边的运河旁，是一座由旧粮仓改建而成的公共图书馆，现有藏书二十八万册。';
const english =
  'The council’s report says that the café on the pier costs £40 a day — “far too much”.';

describe('decodeText', () => {
  it.each([
    ['utf-8', false, chinese],
    ['utf-8', true, chinese],
    ['utf-16le', true, chinese],
    ['utf-16be', true, english],
    ['gbk', false, chinese],
    ['windows-1252', false, english],
  ])('reads %s (byte order mark: %s)', (encoding, addBOM, text) => {
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });

  it.each([
    ['nothing', ''],
    ['the first letters of a bitmap', 'BMW opened a café.'],
    ['a wrong declaration', '<meta charset="windows-1252">café'],
    ['what could be UTF-7', 'Hi Mom -+Jjo--! +ZeVnLIqe-'],
    ['one accent after a long way', `${'word '.repeat(100_000)}é`],
  ])('reads UTF-8 with %s', (_, text) => {
    expect(decodeText(Buffer.from(text)) === text).toBe(true);
  });

  it('never misreads UTF-8', () => {
    const texts = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(texts, (text) => {
        expect(decodeText(Buffer.from(text))).toBe(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each(['%PDF-1.4\nstream\nx\x9c\x03\0\0\xff', 'PK\x03\x04\x14\0\x06\0\xff\xfe'])(
    'refuses binary: %j',
    (bytes) => {
      expect(() => decodeText(Buffer.from(bytes, 'latin1'))).toThrow('not a text file');
    },
  );

  it.each([chinese, english])('refuses UTF-8 with a stray byte: %s', (text) => {
    const bytes = Buffer.concat([Buffer.from(text), Buffer.of(0xe9, 0x20), Buffer.from(text)]);
    expect(() => decodeText(bytes)).toThrow('damaged');
  });
});
