import { noticesOf, propertiesOf, WORDS, type Property } from '../marks.js';
import type { Content, Manuscript } from '../model.js';
import { Elements, escapeHtml } from './elements.js';
import { styleSheet } from './style.js';

/** The lead and the body, with each figure in its place. */
export function mainOf({ lead, body, figures = [] }: Content, html: Elements): string {
  let from = 0;
  const illustrated = figures.flatMap((figure) => [
    html.blocks(body.slice(from, (from = figure.before))),
    html.figure(figure),
  ]);
  const parts = [html.blocks(lead), ...illustrated, html.blocks(body.slice(from))];
  return parts.filter(Boolean).join('\n');
}

export function footerOf(content: Content, html: Elements): string {
  const { language, disclaimer, references, colophon } = content;
  const heading = html.tag('h2', WORDS[language].references);
  return [
    html.blocks(disclaimer),
    references.length > 0 ? heading + html.references(references) : '',
    html.blocks(colophon),
  ].join('');
}

/** A page that fetches nothing from elsewhere and runs nothing. */
export function pageOf(content: Content, properties: readonly Property[]): string {
  const { language, title, showsTitle, summary, isDraft } = content;
  const html = new Elements();
  const footer = footerOf(content, html);
  const metadata = [
    { name: 'viewport', value: 'width=device-width, initial-scale=1' },
    ...(summary ? [{ name: 'description', value: summary }] : []),
    ...properties,
  ];
  const pictures = content.figures?.length ? "; img-src 'self' data:" : '';
  return [
    `<!doctype html>\n<html lang="${WORDS[language].tag}">\n<head>\n<meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${pictures}">`,
    ...metadata.map(({ name, value }) => `<meta name="${name}" content="${escapeHtml(value)}">`),
    `<title>${escapeHtml(title)}</title>`,
    `<style>${styleSheet(isDraft ? WORDS[language].draft : null)}</style>\n</head>\n<body>\n<article>`,
    ...noticesOf(content).map(({ kind, text }) => `<p class="${kind}">${text}</p>`),
    ...(showsTitle ? [`<h1>${escapeHtml(title)}</h1>`] : []),
    mainOf(content, html),
    ...(footer ? [`<footer>${footer}</footer>`] : []),
    '</article>\n</body>\n</html>\n',
  ].join('\n');
}

export const toHtml = (manuscript: Manuscript): string =>
  pageOf(manuscript, propertiesOf(manuscript));
