import { escapeMarkdown, type Language } from '#text';
import type { Citation } from './citations.js';

export interface Article {
  readonly language: Language;
  readonly title: string;
  /** With their citations numbered. */
  readonly sections: readonly { readonly heading: string; readonly markdown: string }[];
  readonly citations: readonly Citation[];
  readonly extractive: boolean;
}

const WORDS = {
  en: {
    references: 'References',
    comma: ', ',
    colon: ': ',
    opening: 70,
    extractive:
      "Assembled by Imprimatur's extractive writer from the sources' own sentences, without a language model.",
  },
  zh: {
    references: '参考资料',
    comma: '，',
    colon: '：',
    opening: 30,
    extractive: '本文由 Imprimatur 的摘录式写作器选编资料原句而成，未使用语言模型。',
  },
} as const;

export function renderMarkdown({
  language,
  title,
  sections,
  citations,
  extractive,
}: Article): string {
  const words = WORDS[language];
  const blocks = [
    `# ${inline(title)}`,
    ...sections.map(({ heading, markdown }) => `## ${inline(heading)}\n\n${markdown}`),
    `## ${words.references}`,
    citations.map((citation) => reference(citation, language)).join('\n'),
    ...(extractive ? ['---', `*${words.extractive}*`] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function reference({ number, title, url, heading, opening }: Citation, language: Language): string {
  const { comma, colon, opening: length } = WORDS[language];
  const name = url === null ? inline(title) : `[${inline(title)}](<${new URL(url).href}>)`;
  const place = heading === null || heading === title ? '' : `${comma}${inline(heading)}`;
  return `${number}. ${name}${place}${colon}“${inline(shortened(opening, length))}”`;
}

function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\s,;，；、]+\S{0,12}$|[\ud800-\udbff]$/, '')}…`;
}

const inline = (text: string): string => escapeMarkdown(text.replace(/\p{Cc}/gu, ' '));
