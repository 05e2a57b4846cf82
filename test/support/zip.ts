import { crc32 } from 'node:zlib';

/** What a test can make an entry say about itself, true or not. */
interface Quirks {
  /** The data is already deflated, from this. */
  readonly deflatedFrom?: { readonly size: number; readonly crc: number };
  readonly rawName?: Buffer;
  readonly extra?: Buffer;
  readonly comment?: string;
  readonly unixMode?: number;
  /** Its sizes follow its data, as macOS writes them. */
  readonly trailer?: boolean;
  /** It is left out of the list of contents. */
  readonly unlisted?: boolean;
}

export type Entry = readonly [name: string, data: Buffer, quirks?: Quirks];

const NONE = Buffer.alloc(0);

function numbers(width: 2 | 4, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, index) => bytes.writeUIntLE(value, width * index, width));
  return bytes;
}

/** A ZIP archive, put together by hand so that it can be as odd as no library would make it. */
export function rezipped(entries: Iterable<Entry>, beforeDirectory: Buffer = NONE): Buffer {
  const [body, directory] = [[] as Buffer[], [] as Buffer[]];
  let offset = 0;
  for (const [text, data, quirks = {}] of entries) {
    const { deflatedFrom, rawName, extra = NONE, comment = '', unixMode, trailer } = quirks;
    const name = rawName ?? Buffer.from(text);
    const { size, crc } = deflatedFrom ?? { size: data.length, crc: crc32(data) };
    const flags = (rawName ? 0 : 0x800) | (trailer ? 8 : 0);
    const about = numbers(2, 20, flags, deflatedFrom ? 8 : 0, 0, 0x21);
    const sizes = numbers(4, crc, data.length, size);
    const lengths = numbers(2, name.length, extra.length);
    const local = Buffer.concat([
      Buffer.from('PK\x03\x04'),
      about,
      trailer ? Buffer.alloc(12) : sizes,
      lengths,
      name,
      extra,
      data,
      ...(trailer ? [Buffer.from('PK\x07\x08'), sizes] : []),
    ]);
    const central = Buffer.concat([
      Buffer.from('PK\x01\x02'),
      numbers(2, unixMode ? 0x314 : 20),
      about,
      sizes,
      lengths,
      numbers(2, comment.length, 0, 0, 0, unixMode ?? 0),
      numbers(4, offset),
      name,
      extra,
      Buffer.from(comment),
    ]);
    body.push(local);
    if (!quirks.unlisted) directory.push(central);
    offset += local.length;
  }
  const listed = Buffer.concat(directory);
  return Buffer.concat([
    ...body,
    beforeDirectory,
    listed,
    Buffer.from('PK\x05\x06'),
    numbers(2, 0, 0, directory.length, directory.length),
    numbers(4, listed.length, offset + beforeDirectory.length),
    numbers(2, 0),
  ]);
}
