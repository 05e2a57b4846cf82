import type { FileHandle } from 'node:fs/promises';
import { open } from 'node:fs/promises';
import { messageOf, Refusal } from '#errors';

/** Above the longest event there can be, with every character of its payload escaped. */
const MAX_LINE_CHARACTERS = 40 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;

export interface Line {
  readonly number: number;
  readonly text: string;
  /** False for a last line that no line break ends. */
  readonly ended: boolean;
}

/** A file's lines that are not blank, a chunk's worth at a time. */
// Not readline, which has no limit on a line, and in later versions of Node also breaks at U+2028.
export async function* linesOf(path: string): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder('utf-8');
  let [rest, number] = ['', 0];
  const toLines = (texts: string[], ended: boolean): Line[] =>
    texts.map((text) => ({ number: ++number, text, ended })).filter(({ text }) => /\S/.test(text));
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    for await (const chunk of file.createReadStream({ highWaterMark: CHUNK_BYTES })) {
      const texts = decoder.decode(chunk as Buffer, { stream: true }).split('\n');
      texts[0] = rest + texts[0];
      rest = texts.pop() ?? '';
      yield toLines(texts, true);
      if (rest.length > MAX_LINE_CHARACTERS) {
        throw new Error(`line ${number + 1} is longer than the limit of 40 MiB`);
      }
    }
    yield toLines([rest + decoder.decode()], false);
  } catch (error) {
    throw new Refusal('invalid', `Cannot read ${path}: ${messageOf(error)}`);
  } finally {
    await file?.close();
  }
}
