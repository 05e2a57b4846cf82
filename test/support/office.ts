import { rezipped } from './zip.js';

const WORD = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';

/** The least that is a DOCX, around the XML of a body. */
export const docxOf = (body: string): Buffer =>
  rezipped([
    [
      'word/document.xml',
      Buffer.from(`<w:document xmlns:w="${WORD}"><w:body>${body}</w:body></w:document>`),
    ],
  ]);
