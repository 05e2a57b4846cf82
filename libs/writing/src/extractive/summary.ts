import { readSentences, stripMarkers, type Language } from '#text';
import { isLeadIn } from './prose.js';

const LONGEST_SUMMARY = 200;

/** An article's first sentence or two, as plain text. */
export function summarise({
  language,
  markdown,
}: {
  language: Language;
  markdown: string;
}): string {
  const sentences = readSentences(stripMarkers(markdown));
  const [first, second] = sentences.slice(
    Math.max(
      0,
      sentences.findIndex(({ text }) => !isLeadIn(text)),
    ),
  );
  if (!first) return '';

  if (second && second.heading === first.heading && !isLeadIn(second.text)) {
    const both = [first.text, second.text].join(language === 'zh' ? '' : ' ');
    if (both.length <= LONGEST_SUMMARY) return both;
  }
  if (first.text.length <= LONGEST_SUMMARY) return first.text;
  const cut = first.text.slice(0, LONGEST_SUMMARY - 1);
  return `${cut.replace(/[,;，；、][^,;，；、]{0,60}$| \S{0,30}$|[\ud800-\udbff]$/, '')}…`;
}
