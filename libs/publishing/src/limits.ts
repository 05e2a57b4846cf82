import type { Outlet } from '#engine';
import { picturesOf, type Picture, type Rendition } from '#tasks';

/** A channel gives each picture an address, which then counts towards the text. */
const CHARACTERS_FOR_AN_ADDRESS = 200;

const amount = (count: number): string => count.toLocaleString('en');
const kindOf = (mediaType: string): string => mediaType.replace('image/', '').toUpperCase();

/** What the channel would refuse in a rendition, each with what to do about it. */
export function breaches(
  { name, limits = {} }: Outlet,
  rendition: Rendition,
  pictureNamed: (name: string) => Picture,
): string[] {
  const { title = '', summary = '', parts, cover, images = [] } = rendition;
  const { imageTypes, inlineImageBytes = Infinity } = limits;
  const over = (what: string, length: number, most = Infinity): string[] =>
    length > most
      ? [`${what} has ${amount(length)} characters, and the limit is ${amount(most)}. Shorten it.`]
      : [];
  const length = parts.join('').length + images.length * CHARACTERS_FOR_AN_ADDRESS;
  const pictures = picturesOf(rendition).flatMap((one) => {
    const { mediaType, base64 } = pictureNamed(one);
    const which = images.includes(one) ? `picture ${images.indexOf(one) + 1}` : 'the cover';
    if (imageTypes && !imageTypes.includes(mediaType)) {
      return `${which} is ${kindOf(mediaType)}. Use ${imageTypes.map(kindOf).join(' or ')}.`;
    }
    const bytes = images.includes(one) ? Buffer.byteLength(base64, 'base64') : 0;
    return bytes > inlineImageBytes
      ? `${which} has ${amount(bytes)} bytes, and the limit is ${amount(inlineImageBytes)}. Use a smaller one.`
      : [];
  });
  return [
    ...over('the title', title.length, limits.title),
    ...over('the summary', summary.length, limits.summary),
    ...over('the text, with its markup,', length, limits.content),
    ...(limits.needsCover && !cover ? ['it needs a cover. Upload one.'] : []),
    ...pictures,
  ].map((breach) => `${name}: ${breach}`);
}
