import { detectLanguage, type Language } from '#text';
import type { ArticleOptions } from './request.js';

/** The request with every default settled, so that all agents work to the same one. */
export interface Assignment {
  readonly brief: string;
  readonly language: Language;
  /** Words for English, characters for Chinese. */
  readonly targetLength: number;
  /** Type, audience, tone and constraints, one a line. */
  readonly guidance: readonly string[];
}

const DEFAULT_LENGTH: Readonly<Record<Language, number>> = { en: 600, zh: 1000 };

/** An option wins over what the brief asks for, and that over the default. */
export function settleAssignment(brief: string, options: ArticleOptions): Assignment {
  const language = options.language ?? languageAskedFor(brief) ?? detectLanguage(brief);
  const targetLength = options.targetLength ?? lengthAskedFor(brief) ?? DEFAULT_LENGTH[language];
  const labelled = (label: string, value?: string): string[] =>
    value ? [`${label}: ${value}`] : [];
  const guidance = [
    ...labelled('Type of article', options.articleType),
    ...labelled('Audience', options.audience),
    ...labelled('Tone', options.tone),
    ...[options.constraints ?? []].flat().flatMap((one) => labelled('Constraint', one)),
  ];
  return { brief, language, targetLength, guidance };
}

// "In Chinese" must end its clause, or "trends in Chinese cinema" would ask for Chinese.
function languageAskedFor(brief: string): Language | undefined {
  if (/\bin (simplified )?chinese(?=[.,;:!]|$| about\b| on\b)|用中文/i.test(brief)) return 'zh';
  if (/\bin english(?=[.,;:!]|$| about\b| on\b)|用英[文语]/i.test(brief)) return 'en';
  return undefined;
}

function lengthAskedFor(brief: string): number | undefined {
  const asked = /(?<![\d,.])(\d[\d,]{1,5})[ -]?(?:words?\b|字(?![节符段]))/i.exec(
    brief.normalize('NFKC'),
  );
  const length = Number(asked?.[1]?.replaceAll(',', ''));
  return length >= 20 && length <= 20_000 ? length : undefined;
}
