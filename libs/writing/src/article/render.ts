import { WORDS as MARKS } from '#manuscript';
import { picturePath } from '#tasks';
import { escapeMarkdown, measure, stripControls, type Language } from '#text';
import { demoteHeadings } from '../draft/section-text.js';
import type { Arrangement } from '../planning/arrangement.js';
import type { Scenario } from '../scenario.js';
import { shortened } from '../wording.js';
import type { Citation } from './citations.js';

interface Section {
  readonly heading: string;
  readonly markdown: string;
  readonly pictures?: readonly Pick<
    Arrangement['images'][number],
    'name' | 'position' | 'caption'
  >[];
}

export interface Article {
  readonly language: Language;
  readonly layout: Scenario['layout'];
  readonly title: string;
  /** One of the sections' sentences, shown again under the title. */
  readonly lead?: string;
  /** With their citations numbered. */
  readonly sections: readonly Section[];
  readonly citations: readonly Citation[];
  readonly extractive: boolean;
  /** It says that it is AI-generated. */
  readonly isLabelled?: boolean;
  /** An administrator's Markdown, which goes in as it is. */
  readonly disclaimer?: string;
}

const WORDS = {
  en: {
    references: 'References',
    comma: ', ',
    colon: ': ',
    page: (number: number) => `p. ${number}`,
    opening: 70,
    spokenPerSecond: 2.5,
    extractive:
      "Assembled by Imprimatur's extractive writer from the sources' own sentences, without a language model.",
  },
  zh: {
    references: '参考资料',
    comma: '，',
    colon: '：',
    page: (number: number) => `第 ${number} 页`,
    opening: 30,
    spokenPerSecond: 4.2,
    extractive: '本文由 Imprimatur 的摘录式写作器选编资料原句而成，未使用语言模型。',
  },
} as const;

export function renderMarkdown(article: Article): string {
  const { language, layout, title, lead, citations, extractive, isLabelled, disclaimer } = article;
  const words = WORDS[language];
  const blocks = [
    ...(layout === 'plain' ? [] : [`# ${inline(title)}`]),
    ...(lead ? [`> ${lead}`] : []),
    ...shownSections(article).flatMap(({ heading, markdown, pictures = [] }) => {
      const at = (place: string): string[] =>
        pictures.filter(({ position }) => position === place).map(figure);
      return [...(heading ? [heading] : []), ...at('start'), markdown, ...at('end')];
    }),
    ...(disclaimer ? ['---', disclaimer] : []),
    `## ${words.references}`,
    citations.map((citation) => `${citation.number}. ${reference(citation, language)}`).join('\n'),
    ...(isLabelled || extractive ? ['---'] : []),
    ...(isLabelled ? [`*${MARKS[language].label}*`] : []),
    ...(extractive ? [colophonOf(language)] : []),
  ];
  return `${blocks.join('\n\n').replace(/\S+/g, keepEscaped)}\n`;
}

/** A renderer that links bare addresses takes a backslash into the link, which undoes the escape. */
function keepEscaped(word: string): string {
  const at = word.includes('\\') ? word.search(/:\/\/|www\./i) : -1;
  if (at < 0) return word;
  const entity = (pair: string): string =>
    '<[]'.includes(pair.slice(1)) ? `&#${pair.charCodeAt(1)};` : pair;
  return word.slice(0, at) + word.slice(at).replace(/\\./g, entity);
}

function figure({ name, caption }: NonNullable<Section['pictures']>[number]): string {
  const image = `![${inline(caption)}](${picturePath(name)})`;
  return caption ? `${image}\n\n${inline(caption)}` : image;
}

export const colophonOf = (language: Language): string => `*${WORDS[language].extractive}*`;

export const ordinal = (place: number): string => String(place).padStart(2, '0');

/** Each heading as a line of Markdown, with what the layout puts before it. */
export function shownSections({ language, layout, sections }: Article): Article['sections'] {
  const clock = (seconds: number): string =>
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  let [elapsed, headed] = [0, 0];
  return sections.map(({ heading, markdown: numbered, pictures }) => {
    // A marker that has gone with its source may have stood before a heading's mark.
    const markdown = demoteHeadings(numbered);
    const under = (line: string): Section => ({ heading: line, markdown, pictures });
    if (heading === '') return under('');
    if (layout === 'numbered') return under(`## ${ordinal(++headed)} ${inline(heading)}`);
    if (layout !== 'script') return under(`## ${inline(heading)}`);
    const from = elapsed;
    elapsed += Math.ceil(
      measure(markdown.replace(/\[\d+\]/g, ''), language) / WORDS[language].spokenPerSecond,
    );
    return under(`## ${clock(from)}–${clock(elapsed)} ${inline(heading)}`);
  });
}

export function reference(
  { title, url, page, heading, opening }: Citation,
  language: Language,
): string {
  const { comma, colon, opening: length } = WORDS[language];
  const name = url === null ? inline(title) : `[${inline(title)}](<${destination(url)}>)`;
  const place = heading === null || heading === title ? '' : `${comma}${inline(heading)}`;
  const onPage = page === null ? '' : comma + WORDS[language].page(page);
  return `${name}${place}${onPage}${colon}“${inline(shortened(opening, length))}”`;
}

const inline = (text: string): string => escapeMarkdown(stripControls(text));

/** A URL's query may keep a backslash, which would escape the end of the link. */
const destination = (url: string): string => new URL(url).href.replaceAll('\\', '%5C');
