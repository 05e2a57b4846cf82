import { z } from 'zod';
import type { DocumentFile, DocumentParser, ParseOptions } from '#documents';
import { Refusal } from '#errors';
import { MAX_SOURCE_CHARACTERS, NewSource } from '../request.js';
import { oneLine, shortened } from '../wording.js';

export const FileSource = z
  .object({
    source: NewSource,
    warnings: z.array(z.string()).describe('What was left out, such as a few scanned pages.'),
  })
  .meta({ id: 'FileSource' });
export type FileSource = z.infer<typeof FileSource>;

/** The title is published, so without one of its own a source gets the file's name and no folder. */
export async function sourceFromFile(
  parser: DocumentParser,
  file: DocumentFile,
  options: ParseOptions = {},
): Promise<FileSource> {
  const { title, text, pages, date, warnings = [] } = await parser.parse(file, options);
  if (text.length > MAX_SOURCE_CHARACTERS) {
    throw new Refusal(
      'too_large',
      "Its text is longer than a source's limit of 2,000,000 characters. Split it, or put it in a knowledge base.",
    );
  }
  const name = shortened(oneLine(file.name.split(/[\\/]/).at(-1) ?? ''), 300) || 'Untitled';
  return {
    source: { title: title ?? name, text, ...(pages && { pages }), ...(date && { date }) },
    warnings,
  };
}
