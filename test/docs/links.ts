import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt({ html: true });

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(text: string): string[] {
  const tokens = markdown.parse(text, {});
  const slugs = tokens
    .filter((_token, index) => tokens[index - 1]?.type === 'heading_open')
    .map(({ children }) => (children ?? []).map(({ content }) => content).join(''))
    .map((heading) => heading.toLowerCase().replaceAll(/[^\p{L}\p{N} _-]/gu, ''))
    .map((heading) => heading.replaceAll(' ', '-'));
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((one) => one === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

/** A page's relative links and pictures, as paths from the root with their anchors. */
export function linksOf(path: string, text: string): string[] {
  return markdown
    .parse(text, {})
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((link) => decodeURI(String(link)))
    .filter((link) => !URL.canParse(link))
    .map((link) => (link.startsWith('#') ? path + link : posix.join(posix.dirname(path), link)));
}

/** Those that lead to no file, or to no heading of one of the `pages`. */
export function deadLinks(
  links: readonly string[],
  pages: ReadonlyMap<string, string>,
  exists: (path: string) => boolean,
): string[] {
  const anchors = new Map([...pages].map(([path, text]) => [path, anchorsOf(text)]));
  return links.filter((link) => {
    const [path = '', anchor] = link.split('#');
    return anchor === undefined ? !exists(path) : !anchors.get(path)?.includes(anchor);
  });
}
