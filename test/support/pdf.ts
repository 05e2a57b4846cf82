import { deflateSync } from 'node:zlib';

/** Draws lines of 10-point text downwards. `y` is from the top of an A4 page. */
export const textAt = (x: number, y: number, ...lines: string[]): string =>
  lines.map((line, at) => `BT /F1 10 Tf ${x} ${842 - y - 12 * at} Td (${line}) Tj ET\n`).join('');

export const SCAN = 'q 595 0 0 842 0 0 cm /Im Do Q\n';

const RESOURCES = `<</XObject<</Im 3 0 R>>/Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Courier>>
/GBK<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/GBK-EUC-H/DescendantFonts[<</Type/Font
/Subtype/CIDFontType0/BaseFont/STSong-Light/FontDescriptor<</FontName/STSong-Light/Flags 6>>
/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>>>>>`;

/** A PDF with a page for each list of drawing commands. A buffer is taken as deflated already. */
export function pdfOf(pages: readonly (string | Buffer)[], trailer = ''): Buffer {
  const stream = (entries: string, data: Buffer): string =>
    `<<${entries}/Length ${data.length}>>\nstream\n${data.toString('latin1')}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    stream(
      '/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8',
      Buffer.of(0),
    ),
    ...pages.flatMap((page, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources${RESOURCES}/Contents ${5 + 2 * at} 0 R>>`,
      stream('/Filter/FlateDecode', typeof page === 'string' ? deflateSync(page) : page),
    ]),
  ];
  let file = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<</Root 1 0 R/Size ${objects.length + 1}${trailer}>>\nstartxref\n${file.length}\n%%EOF`;
  return Buffer.from(file + index + end, 'latin1');
}
