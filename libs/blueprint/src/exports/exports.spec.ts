import { describe, expect, it } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { changed, designFor, put } from '../../../../test/support/blueprints/designs.js';
import { LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { compile } from '../package/compile.js';
import { Design } from '../parts/design.js';
import { toJson, toJsonSchema } from './json.js';
import { asText, entityDiagram } from './mermaid.js';

const library = designFor(LIBRARY);

describe('a package', () => {
  it('has the same bytes for the same artifacts, in whatever order they were saved', () => {
    const reversed = new Design(library.given, new Map([...library.bodies].reverse()));
    expect(toJson(compile(reversed))).toBe(toJson(compile(library)));
  });

  it('has another hash when the design changes, and not when the evidence does', () => {
    const { hash } = compile(library);
    expect(compile(changed(library, 'pages:book', put('/list/label', 'Stock'))).hash).not.toBe(
      hash,
    );
    expect(compile(changed(library, 'domain', put('/concepts', ['Be quiet.']))).hash).toBe(hash);
  });
});

describe('the JSON Schema', () => {
  const ajv = new Ajv2020({ validateFormats: false }).addSchema(
    toJsonSchema(compile(library)),
    'library',
  );
  const fits = (name: string, value: object): unknown =>
    ajv.validate(`library#/$defs/${name}`, value);

  it("holds records and inputs to their fields' constraints", () => {
    const book = { title: 'Tides', isbn: '9780000000002', year: null, state: 'available' };
    const wrong = [
      { isbn: '978' },
      { year: 1200 },
      { state: 'lost' },
      { title: null },
      { colour: 'red' },
    ];
    expect(fits('book', book)).toBe(true);
    expect(wrong.filter((change) => fits('book', { ...book, ...change }))).toEqual([]);
    expect([
      fits('correct_book.inputs', { year: 1999 }),
      fits('add_book.inputs', { year: 1999 }),
    ]).toEqual([true, false]);
  });
});

describe('Mermaid', () => {
  it('draws fields and cardinalities', () => {
    const diagram = entityDiagram(library.entities.values());
    expect(diagram).toContain('text isbn UK "Isbn"');
    expect(diagram).toContain('e_fine |o--|| e_loan : "Loan"');
    expect(diagram).toContain('e_book }o--o| e_shelf : "Shelf"');
  });

  it('gets any label as text, with nothing lost', () => {
    const piece = fc.oneof(
      fc.constantFrom('"]', '%%{init:', '<b>', '-->', '\n', '#35;', '```', 'direction LR', '图书'),
      fc.string({ unit: 'grapheme' }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = asText(pieces.join(''));
        expect(text.replace(/#\d+;/g, '_')).toMatch(/^(?!.*direction )[\p{L}\p{N}\p{M} _]*$/u);
        expect(text.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))).toBe(
          pieces.join(''),
        );
      }),
      { seed: 1 },
    );
  });
});
