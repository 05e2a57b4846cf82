import { Refusal } from '#errors';

/** A file whose words are pictures, or as good as. MinerU may be able to read it. */
export class NeedsOcr extends Refusal {
  constructor(
    reason: string,
    /** What kind of file it is, as the ending of a name. */
    readonly extension: string,
  ) {
    super('invalid', `${reason} Run it through OCR first, or use a copy that has its text.`);
  }
}

export const encrypted = (): Refusal =>
  new Refusal('invalid', 'It is encrypted. Save a copy without the password, and use that.');

export const damaged = (kind: string): Refusal =>
  new Refusal('invalid', `It is a damaged or incomplete ${kind}. Download or export it again.`);

export const unsupported = (what: string, remedy: string): Refusal =>
  new Refusal('invalid', `It is ${what}, which cannot be read. ${remedy}`);

export const empty = (format?: string): Refusal =>
  new Refusal(
    'invalid',
    format === 'html'
      ? 'It holds no text. If a script draws the page, print it to PDF in a browser and use that.'
      : 'It holds no text. Check that it is the right file.',
  );
