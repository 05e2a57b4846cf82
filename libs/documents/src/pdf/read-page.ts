import type { getDocumentProxy } from 'unpdf';
import { stripControls } from '#text';
import { readDrawing, times, type Matrix } from './drawing.js';
import { commonest, type Box, type Line } from './geometry.js';
import { withPlainCharacters } from './words.js';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type PdfPage = Awaited<ReturnType<Pdf['getPage']>>;

export interface RawPage {
  readonly height: number;
  /** Pieces of lines, in the order in which they are drawn. */
  readonly runs: Line[];
  readonly rules: Box[];
  /** Whether it shows words that cannot be had: a scan, outlines, or a font with no meanings. */
  readonly isUnread: boolean;
}

const BOLD = /bold|black|heavy|demi|-medi(?!um)|cmbx|sfbx|simhei|黑体/i;
/** A scan may carry real text in this share of its top and foot: a number, the scanner's name. */
const MARGIN = 0.1;

export async function readPage(page: PdfPage, nameOf: (code: number) => string): Promise<RawPage> {
  const content = await page.getTextContent();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const items = content.items.flatMap((item) => ('str' in item && item.str.trim() ? [item] : []));

  // A wide table is often set sideways, so the page is turned until most of its text is upright.
  const angleOf = ([a = 1, b = 0]: number[]): number =>
    (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
  const quarters = items.map(({ transform, str }) => {
    const angle = angleOf(transform as number[]);
    return [angle % 90 === 0 ? angle : 0, str.length] as const;
  });
  const { width, height, transform } = page.getViewport({
    scale: 1,
    rotation: commonest(quarters) ?? 0,
  });
  const view = transform as unknown as Matrix;

  const isBold = (font: string): boolean =>
    page.commonObjs.has(font) &&
    BOLD.test((page.commonObjs.get(font) as { name?: string }).name ?? '');
  const seen = new Set<string>();
  const runs = items.flatMap((item): Line[] => {
    const [a, b, c, d, left, bottom] = times(view, item.transform as unknown as Matrix);
    const slant = Math.abs(b / Math.hypot(a, b));
    const size = Math.hypot(c, d);
    // Slanted text is a watermark, and text drawn twice is a way to make it bold.
    const key = `${Math.round(left / 2)} ${Math.round(bottom / 2)} ${item.str}`;
    if ((slant > 0.15 && slant < 0.99) || !(size > 0) || seen.has(key)) return [];
    seen.add(key);
    const text = withPlainCharacters(stripControls(item.str));
    const right = left + (slant < 0.5 ? item.width : 0);
    return [{ text, left, right, top: bottom - size, bottom, size, isBold: isBold(item.fontName) }];
  });

  const operators = fnArray.map((code, at) => [nameOf(code), argsArray[at] as unknown] as const);
  const { rules, pictureArea, curves } = readDrawing(operators, view, nameOf);
  const all = items.map(({ str }) => str).join('');
  const meaningless = all.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  const isGarbled = meaningless > Math.max(10, 0.25 * all.length);
  const isPicture = pictureArea > 0.3 * width * height || (curves > 2000 && all === '');
  const hasBody = runs.some(
    ({ top, bottom }) => bottom > MARGIN * height && top < (1 - MARGIN) * height,
  );
  const isUnread = isGarbled || (isPicture && !hasBody);
  return { height, runs: isGarbled ? [] : runs, rules, isUnread };
}
