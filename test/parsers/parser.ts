import fc from 'fast-check';

/** One reader of text from outside. Those of binary files are given the text that the file holds. */
export interface Parser {
  readonly name: string;
  /** It is accepted, and has as much of the grammar as a few lines can. */
  readonly sample: string;
  read(text: string): unknown;
  /** The one error that it may throw. By default it throws none. */
  readonly refusal?: abstract new (...args: never[]) => Error;
  /** The most characters that can reach it, if that is less than a large file. */
  readonly longest?: number;
}

/** What tends to break a parser, whatever its grammar. */
export const ODD_PIECES = [
  ...' \n\r\t\0"\'\\/[](){}<>*_`#|-.,:;%&=a1A中。一“'.split(''),
  ...'\ud83d 🌊 \u2028 \u202e \ufeff \u0301 ９ İ %zz &#0;'.split(' '),
  ...`__proto__ constructor null [] -1 1e999 ${'9'.repeat(25)}`.split(' '),
];

export const piecesOf = (sample: string): string[] => sample.match(/\w+|[^]/gu) ?? [];

/** The sample with a few stretches cut out, and odd pieces or some of its own put in. */
export function damaged(sample: string): fc.Arbitrary<string> {
  const own = piecesOf(sample);
  const piece = fc.oneof(fc.constantFrom(...ODD_PIECES), fc.constantFrom(...own));
  const edit = fc.record({
    at: fc.noBias(fc.nat(own.length)),
    cut: fc.constantFrom(0, 1, 1, 2, 5, own.length),
    put: fc.array(piece, { maxLength: 3 }),
  });
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((all, { at, cut, put }) => all.toSpliced(at, cut, ...put), own).join(''),
    );
}

/** Resolves if the text is read, or refused in the parser's own way. */
export async function readOrRefuse(parser: Parser, text: string): Promise<void> {
  try {
    await parser.read(text);
  } catch (error) {
    if (!parser.refusal || !(error instanceof parser.refusal)) throw error;
  }
}
