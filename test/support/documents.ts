import { readFileSync } from 'node:fs';
import { afterAll } from '@jest/globals';
import { packagePath, parseSettings, redactor, type Environment } from '#config';
import { DocumentParser } from '#documents';

/** An invented survey, as LibreOffice exports it. The English one has two columns. */
export const fixture = (name: string): Buffer =>
  readFileSync(packagePath(`test/support/documents/${name}`));

type Limits = ConstructorParameters<typeof DocumentParser>[2];

/** Call inside `describe`. The parsers that the result makes are closed after the last test. */
export function parsers(): (env?: Environment, limits?: Limits) => DocumentParser {
  const made: DocumentParser[] = [];
  afterAll(() => Promise.all(made.map((parser) => parser.close())));
  return (env = {}, limits) => {
    const parser = new DocumentParser(
      parseSettings(env),
      redactor([env['MINERU_API_KEY']]),
      limits,
    );
    made.push(parser);
    return parser;
  };
}
