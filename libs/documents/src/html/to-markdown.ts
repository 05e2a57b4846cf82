import Turndown from 'turndown';
import { stripControls } from '#text';
import { escapeText, raised } from '../markdown.js';
import { all, takeChildren, textOf, type Element } from './dom.js';
import { holdsData, tableToMarkdown } from './tables.js';

/** How mammoth, Pandoc and most Markdown renderers name a note. */
const NOTE_ID = /^(?:user-content-)?(?:(end)note|footnote|fn)[-:]?(\d{1,4})$/;

function noteLabel(id: string | null | undefined): string | null {
  const [, isEnd, number] = NOTE_ID.exec(id ?? '') ?? [];
  return number === undefined ? null : `[^${isEnd ? 'e' : ''}${number}]`;
}

const noteOf = (link: Element): string | null => noteLabel(link.getAttribute('href')?.slice(1));
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const block = (text: string): string => `\n\n${text}\n\n`;

const turndown = new Turndown({ headingStyle: 'atx', bulletListMarker: '-', hr: '---' });
turndown.escape = escapeText;

function rule(
  applies: RegExp | ((element: Element) => boolean),
  write: (content: string, element: Element) => string,
): void {
  const filter = (element: Element): boolean =>
    applies instanceof RegExp ? applies.test(element.nodeName) : applies(element);
  turndown.addRule('', { filter, replacement: write });
}

// A later rule wins. Links and emphasis are dropped: they would cut phrases that people search for.
rule(/^(?:A|B|STRONG|I|EM)$/, (content) => content);
rule(/^IMG$/, () => '');
rule(/^BR$/, () => '\n\n');
rule(/^H[1-6]$/, (content, { nodeName }) =>
  content.trim() ? block(`${'#'.repeat(Number(nodeName[1]))} ${oneLine(content)}`) : '',
);
rule(/^PRE$/, (_, { textContent }) => {
  const fence = (textContent.match(/`{3,}/g) ?? []).reduce(
    (a, b) => (b >= a ? `${b}\`` : a),
    '```',
  );
  return block(`${fence}\n${textContent.trimEnd()}\n${fence}`);
});
rule(/^SUP$/, (content, { previousSibling }) =>
  raised(content, previousSibling?.textContent.slice(-8) ?? ''),
);
rule(/^S$|^DEL$|^STRIKE$/, (content) => `~~${content}~~`);
rule(
  (element) =>
    element.nodeName === 'A' && /^#.*(?:ref|back)/i.test(element.getAttribute('href') ?? ''),
  (content) => (/^(?:[↑↩^]\ufe0e?|[a-z])$/.test(content.trim()) ? '' : content),
);
rule(
  (element) => element.nodeName === 'A' && noteOf(element) !== null,
  (_, element) => noteOf(element) ?? '',
);
rule(
  (element) => element.nodeName === 'LI' && noteLabel(element.getAttribute('id')) !== null,
  (content, element) => block(`${noteLabel(element.getAttribute('id'))}: ${oneLine(content)}`),
);
rule(
  (element) => element.nodeName === 'TABLE' && holdsData(element),
  (_, element) => block(tableToMarkdown(element, cellText)),
);

function cellText(cell: Element): string {
  if (cell.children.length === 0) return escapeText(textOf(cell));
  return oneLine(
    turndown
      .turndown(cell)
      .replace(/^#+ /gm, '')
      .replace(/\n+ *- +/g, '; ')
      .replace(/^- +/, ''),
  );
}

const GROUP = 50;

// Turndown copies all that it has written for each child, so ten thousand paragraphs take minutes.
function groupChildren(parent: Element): void {
  const nodes = takeChildren(parent);
  let group = parent;
  let size = GROUP;
  for (const node of nodes) {
    if (size >= GROUP && /^(?:P|DIV|H\d|TABLE)$/.test(node.nodeName)) {
      parent.appendChild((group = parent.ownerDocument.createElement('div')));
      size = 0;
    }
    group.appendChild(node);
    size += 1;
  }
}

export function toMarkdown(root: Element): string {
  for (const parent of [root, ...all(root, 'div, article, section, main')]) {
    if (parent.children.length > 10 * GROUP) groupChildren(parent);
  }
  return stripControls(turndown.turndown(root))
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/^[\u00a0\u3000]+|^[ \t]+$/gm, '')
    .replace(/^( *(?:-|\d+\.)) {2,3}(?=\S)/gm, '$1 ')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
