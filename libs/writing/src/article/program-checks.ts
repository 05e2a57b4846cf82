import { detectLanguage, measure, splitSentences, stripMarkers, type Language } from '#text';
import { LANGUAGE_NAMES } from '../agents/variables.js';
import type { Finding } from '../slots.js';
import { citedIds } from './markers.js';

/** A shorter paragraph is a transition or a subheading, which needs no source. */
const CLAIMING_LENGTH: Readonly<Record<Language, number>> = { en: 25, zh: 40 };

/** What the program can see is wrong with a section, whatever a model says. */
export function programFindings(
  sectionId: string,
  markdown: string,
  language: Language,
): Finding[] {
  const problems: string[] = [];
  const prose = stripMarkers(markdown);
  if (detectLanguage(prose) !== language) {
    problems.push(`The section is not in ${LANGUAGE_NAMES[language]}.`);
  }
  for (const paragraph of markdown.split(/\n\s*\n/)) {
    if (citedIds(paragraph).length > 0) continue;
    if (measure(paragraph, language) < CLAIMING_LENGTH[language]) continue;
    problems.push(`The paragraph that begins "${splitSentences(paragraph)[0]}" cites no evidence.`);
  }
  return problems.map((problem) => ({ sectionId, severity: 'serious', problem }));
}
