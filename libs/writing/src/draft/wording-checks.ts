import { detectLanguage, foldTerm, termAt, type Language } from '#text';
import type { Assignment } from '../assignment.js';
import { LANGUAGE_NAMES } from '../wording.js';

export const usesTerm = (text: string, term: string): boolean => termAt(foldTerm(text), term) >= 0;

/** A line with no words of any language, only names such as "IBM" or figures, is in every one. */
export function isInLanguage(line: string, language: Language): boolean {
  if (!/\p{sc=Han}/u.test(line)) return language === 'en' || !/\b[A-Za-z][a-z]{2,}\b/.test(line);
  return (
    detectLanguage(line) === language || (language === 'zh' && !/[a-z] (?:[a-z]+ ){3}/.test(line))
  );
}

/** Those of two digits or more. A single digit is as often a count that the reader can make. */
export function figuresIn(text: string): string[] {
  return (
    foldTerm(text)
      .replaceAll(',', '')
      .match(/\d{2,}(?:\.\d+)?/g) ?? []
  );
}

/** Why a model's title or heading cannot be used. `known` is the text that its figures must be in. */
export function headingFaults(line: string, assignment: Assignment, known: string): string[] {
  const { language, forbiddenTerms, brief } = assignment;
  const figures = figuresIn(line);
  const allowed = new Set(figures.length > 0 ? figuresIn(`${brief} ${known}`) : []);
  const inLanguage = isInLanguage(line, language) || (line.length < 30 && brief.includes(line));
  return [
    ...(/\p{L}|\d\d/u.test(line) ? [] : ['has no words']),
    ...(inLanguage ? [] : [`is not in ${LANGUAGE_NAMES[language]}`]),
    ...forbiddenTerms
      .filter((term) => usesTerm(line, term))
      .map((term) => `uses the forbidden "${term}"`),
    ...figures
      .filter((figure) => !allowed.has(figure))
      .map((figure) => `has ${figure}, which the material does not`),
  ].map((fault) => `"${line}" ${fault}`);
}
