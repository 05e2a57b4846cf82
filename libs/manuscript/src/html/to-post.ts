import { hashValue } from '#text';
import { implicitLabel, WORDS } from '../marks.js';
import type { Content } from '../model.js';
import { Elements, escapeHtml, type InlineStyles } from './elements.js';
import { footerOf, mainOf, pageOf } from './to-html.js';

// Short, since WeChat counts markup towards its limit. What can be inherited is set once.
const CELL = 'border:1px solid #ddd;padding:4px 8px';
const MAIN: InlineStyles = {
  section: 'font-size:16px;line-height:1.75;color:#222;word-wrap:break-word',
  p: 'margin:0 0 1em',
  h2: 'margin:1.6em 0 .6em;font-size:19px;font-weight:bold',
  h3: 'margin:1.3em 0 .5em;font-size:17px;font-weight:bold',
  blockquote: 'margin:1em 0;padding-left:1em;border-left:3px solid #ccc;color:#555',
  table: 'width:100%;margin:1em 0;border-collapse:collapse;font-size:14px',
  th: `${CELL};background:#f5f5f5`,
  td: CELL,
  figure: 'margin:1em 0;text-align:center',
  figcaption: 'font-size:13px;color:#666',
};
const SMALL_PRINT: InlineStyles = {
  section: 'margin-top:2em;font-size:13px;line-height:1.6;color:#666;word-wrap:break-word',
  h2: 'margin:1em 0 .5em;font-size:15px;font-weight:bold',
};

/** HTML to publish. It depends on the content alone, so the same content gives the same bytes. */
export function toPost(content: Content, kind: 'page' | 'body' | 'styled'): string {
  const { language, isLabelled, title, body } = content;
  const implicit = JSON.stringify(implicitLabel(hashValue([title, body])));
  if (kind === 'page')
    return pageOf(content, isLabelled ? [{ name: 'AIGC', value: implicit }] : []);

  const label = isLabelled ? `<em>${WORDS[language].label}</em>` : '';
  if (kind === 'styled') {
    const [main, small] = [new Elements(MAIN), new Elements(SMALL_PRINT)];
    const text = main.tag('section', (label && main.tag('p', label)) + mainOf(content, main));
    return text + small.tag('section', footerOf(content, small));
  }
  const html = new Elements();
  const notice = label && html.tag('p', label, ` data-aigc="${escapeHtml(implicit)}"`);
  return [notice, mainOf(content, html), footerOf(content, html)].filter(Boolean).join('\n');
}
