import { readFile, stat } from 'node:fs/promises';
import type { ZodType } from 'zod';
import { describeIssues, messageOf, Refusal } from '#errors';
import { decodeText } from '#text';

export interface Line<T> {
  /** The file and line, as an error should name them. */
  readonly place: string;
  readonly value: T;
}

/** `checkSize` can refuse the file before it is read. */
export async function readTextFile(
  path: string,
  checkSize?: (bytes: number) => void,
): Promise<string> {
  try {
    checkSize?.((await stat(path)).size);
    return decodeText(await readFile(path));
  } catch (error) {
    throw new Refusal('invalid', `Cannot read ${path}. ${messageOf(error)}`);
  }
}

/** One value for each line that is not blank. */
export function parseJsonLines<T>(path: string, text: string, schema: ZodType<T>): Line<T>[] {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const place = `${path}, line ${index + 1}`;
    const parsed = schema.safeParse(parseJson(place, line.trim()));
    if (parsed.success) return [{ place, value: parsed.data }];
    throw new Refusal('invalid', `${place}: ${describeIssues(parsed.error.issues)}`);
  });
  if (lines.length === 0) throw new Refusal('invalid', `${path} is empty.`);
  return lines;
}

function parseJson(place: string, line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    const cause = messageOf(error);
    throw new Refusal('invalid', `${place}: each line must be one whole JSON object. ${cause}`);
  }
}
