import { escapeMarkdown, measure, type Language } from '#text';
import type { Evidence } from '../evidence.js';
import { hasStop, isLeadIn, isTableRow, leansBack, paragraphKey } from './prose.js';

const PARAGRAPH = { en: { least: 20, most: 120 }, zh: { least: 35, most: 220 } };

/** A section's body: the evidence in the order given, each sentence followed by its marker. */
export function composeSection({
  language,
  evidence,
}: {
  language: Language;
  evidence: Evidence[];
}): string {
  const { least, most } = PARAGRAPH[language];
  const lists = findLists(evidence);
  let markdown = '';
  let length = 0;

  evidence.forEach((item, index) => {
    const previous = evidence[index - 1];
    const isItem = lists.has(item);
    if (previous) {
      const isSameParagraph = paragraphKey(previous) === paragraphKey(item);
      const isTied = leansBack(item.text) || !hasStop(previous.text);
      const isFull = length >= (isSameParagraph ? most : least);
      const breaks =
        isItem || lists.has(previous) || previous.sourceId !== item.sourceId || (isFull && !isTied);
      if (isItem && lists.has(previous) && isSameParagraph) markdown += '\n';
      else if (breaks) markdown += '\n\n';
      else if (language === 'en') markdown += ' ';
      if (breaks) length = 0;
    }
    markdown += `${isItem ? '- ' : ''}${escapeMarkdown(item.text)}[${item.id}]`;
    length += measure(item.text, language);
  });
  return markdown;
}

// Rows and items without a stop would run into each other in a paragraph.
function findLists(evidence: Evidence[]): Set<Evidence> {
  const isRunOn = ({ text }: Evidence): boolean => text.length > 150 && /[,;，；]$/.test(text);
  const isItem = (item: Evidence): boolean =>
    isTableRow(item) || !(hasStop(item.text) || isLeadIn(item.text) || isRunOn(item));
  const keys = new Set(evidence.filter(isItem).map(paragraphKey));
  return new Set(evidence.filter((item) => keys.has(paragraphKey(item))));
}
