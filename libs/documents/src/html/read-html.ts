import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { lengthWithout } from '#text';
import { toDate } from '../dates.js';
import { refuseLongText, type Limits } from '../limits.js';
import { escapeText } from '../markdown.js';
import type { Extracted } from '../parsed.js';
import { all, parseHtml, textOf, type Document, type Element } from './dom.js';
import { toMarkdown } from './to-markdown.js';

const NOT_TEXT =
  'script, style, noscript, template, svg, iframe, object, select, button, textarea, dialog';
const NOT_CONTENT =
  'nav, body > footer, [role=navigation], [role=banner], [role=contentinfo], [role=search]';
const MARKUP =
  /<(script|style|template|svg)\b[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)|<[^<>]*>|&#?\w+;|\s{2,}/gi;
const HIDDEN = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const DATE_FIELD = /^(?:dc\.|dcterms\.|citation_)?(?:date|issued|pub(?:lish|lication)?[-_]?date)$/i;

/** The share of a page's prose that its article must hold for the rest to be dropped. */
const MOST = 0.7;

/** A page's article, or all of a page that is not one. */
export function readHtml(html: string, limits: Limits): Extracted {
  refuseLongText(lengthWithout(MARKUP, html, limits.characters), limits);
  const page = parseHtml(html);
  const date = declaredDate(page);
  const [pageTitle, body] = [page.title, page.body];
  if (!body) return { text: '' };
  for (const element of all(body, '[style], [hidden]')) {
    const isHidden = HIDDEN.test(element.getAttribute('style') ?? '');
    if (isHidden || element.getAttribute('hidden') === '') element.remove();
  }
  // MediaWiki puts an "edit" link in every heading, and a list of contents only repeats them.
  for (const element of all(body, '.mw-editsection, #toc, .toc')) element.remove();
  const article = hasSurroundings(body) ? findArticle(page) : null;
  for (const element of all(body, `${NOT_TEXT}, ${NOT_CONTENT}`)) element.remove();
  const headings = all(body, 'h1').map(textOf).filter(Boolean);

  // A <title> often carries the site's name, and the heading does not.
  const title =
    headings.find((heading) => pageTitle.startsWith(heading)) ??
    (headings.length === 1 && !pageTitle.endsWith(headings[0] ?? '') ? headings[0] : undefined) ??
    (/^(?:untitled|document$|无标题)/i.test(pageTitle) ? null : article?.title || pageTitle);

  const content = parseHtml(article?.content ?? '').body;
  if (content) for (const element of all(content, NOT_TEXT)) element.remove();
  const isArticle = article && content && keepsEnough(content, body);
  const text = toMarkdown(isArticle ? content : body);
  // Readability takes the title out of the article.
  const lacksTitle = isArticle && text && title && !text.slice(0, 1000).includes(title);
  return {
    text: lacksTitle ? `# ${escapeText(title)}\n\n${text}` : text,
    title,
    date: toDate(article?.publishedTime) ?? date,
  };
}

// Readability needs a newer DOM than domino's, and linkedom needs the markup put right first.
function findArticle(page: Document): ReturnType<Readability['parse']> {
  const { document } = parseHTML(page.documentElement.outerHTML) as { document: object };
  return new Readability(document).parse();
}

// A page with hardly a link has no menus to lose, and Readability could only drop its short parts.
const hasSurroundings = (body: Element): boolean =>
  all(body, 'a[href]').filter((link) => !link.getAttribute('href')?.startsWith('#')).length > 10;

function keepsEnough(article: Element, whole: Element): boolean {
  const sentences = (root: Element): number =>
    textOf(root).match(/[.!?](?: |$)|[。！？]/g)?.length ?? 0;
  const inLinks = (root: Element): number =>
    all(root, 'a').reduce((sum, link) => sum + sentences(link), 0);
  const asides = all(whole, 'aside, footer, #comments').reduce((sum, a) => sum + sentences(a), 0);
  return sentences(article) >= MOST * (sentences(whole) - inLinks(whole) - asides);
}

function declaredDate({ documentElement }: Document): string | null {
  const field = all(documentElement, 'meta').find(
    (meta) =>
      DATE_FIELD.test(meta.getAttribute('name') ?? '') ||
      meta.getAttribute('itemprop') === 'datePublished' ||
      meta.getAttribute('property') === 'article:published_time',
  );
  const times = all(documentElement, 'article header time[datetime], time[pubdate]');
  const time = times.length === 1 ? times[0]?.getAttribute('datetime') : null;
  return toDate(field?.getAttribute('content')) ?? toDate(time);
}
