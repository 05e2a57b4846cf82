import type { Provider } from '@nestjs/common';
import { DocumentParser } from '#documents';
import { Knowledge } from '#knowledge';
import { References, Toolbox, type Replacements } from '#tools';
import type { Web } from '#web';
import { writingTools } from '#writing';

/** Fills the engine's ports for reading with the features above it. */
export function researchProviders(web: Web, replacements?: Replacements): Provider[] {
  return [
    {
      provide: References,
      inject: [Knowledge],
      useFactory: (library: Knowledge): References => ({
        library,
        web,
        isWithdrawn: () => Promise.resolve(false),
      }),
    },
    {
      provide: Toolbox,
      inject: [Knowledge, DocumentParser],
      useFactory: (library: Knowledge, parser: DocumentParser) =>
        new Toolbox(writingTools(library, web, parser), replacements),
    },
  ];
}
