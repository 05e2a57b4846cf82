import { detectLanguage, textCache, type Language } from '#text';
import { checkDates } from './check-dates.js';
import { checkFigures } from './check-figures.js';
import { checkNames, reordersNames } from './check-names.js';
import { checkPolarity } from './check-polarity.js';
import { checkQuotations, readQuotations } from './check-quotations.js';
import { say, type Check, type Message, type Objection } from './check.js';
import { gatherEvidence } from './evidence.js';
import { readFacts, readStated } from './facts.js';
import { fold, spelling } from './fold.js';
import { overreaches } from './overreach.js';
import { readSource } from './read-source.js';
import { readSubstitutions } from './substitutions.js';
import { contentTerms, termsToProve } from './wording.js';

/** The share of a claim that its evidence must hold for it to count as supported. */
const ENOUGH: Record<Language, number> = { zh: 0.6, en: 0.55 };
/** The share above which a model's opinion is not worth a call. */
const SURE = 0.85;
/** Each figure or date is compared with the whole source, so their number bounds the work. */
const MOST_FACTS = 40;
const MOST_TERMS_SHOWN = 8;

/** A sentence is checked when a reply is judged, when it is kept, and in each review. */
const recent = textCache(1_000_000, (pair) => check(...(JSON.parse(pair) as [string, string])));

/** Checks one sentence against the text that it cites, by program alone. */
export function checkClaim(claim: string, source: string): Readonly<Check> {
  return recent.memo(JSON.stringify([claim, source]));
}

function check(claim: string, source: string): Check {
  const text = fold(claim);
  const { passages, given, whole, language: sourceLanguage, bySpelling } = readSource(source);
  if (passages.length === 0) {
    return refuse([wording(say('The source has no text.', '资料中没有文字。'), true)], 0, null);
  }
  const copied = bySpelling.get(spelling(text));
  if (copied)
    return { label: 'quoted', mismatches: [], score: 1, doubtful: false, span: spanOf(copied) };

  const stated = readStated(text);
  const facts = stated.dates.length + stated.quantities.filter((it) => !it.idiomatic).length;
  if (facts > MOST_FACTS) {
    const message = say(
      `The claim has ${facts} figures and dates; split it into sentences of at most ${MOST_FACTS}.`,
      `这句话含有 ${facts} 个数字和日期，请拆分，每句不超过 ${MOST_FACTS} 个。`,
    );
    return refuse([wording(message)], 0, null);
  }
  const claimed = readFacts(text, stated);
  const wanted = termsToProve(text, claimed);
  const { passages: evidence, missing } = gatherEvidence(wanted, claimed, passages);
  const span = evidence[0] ? spanOf(evidence[0]) : null;
  // Figures and dates count as held, since any that is not brings an objection of its own.
  const parts = wanted.size + facts;
  const coverage = parts === 0 ? 0 : 1 - missing.length / parts;

  const closest = evidence[0]?.text ?? passages[0]?.text ?? '';
  const language = detectLanguage(text);
  const sameLanguage =
    sourceLanguage === language ||
    (missing.length < wanted.size / 2 && detectLanguage(closest) === language);
  const objections = [
    ...checkFigures(text, claimed, given, sameLanguage),
    ...checkDates(text, claimed, given, sameLanguage),
  ];
  if (!sameLanguage) {
    const untranslated = wording(
      say(
        'The source is in another language, so the wording is unchecked.',
        '资料是另一种语言，因此措辞未经核对。',
      ),
    );
    return objections.length > 0 ? refuse(objections, 0.5, span) : refuse([untranslated], 1, span);
  }

  const swaps = readSubstitutions(
    text,
    evidence.map((passage) => passage.text),
  );
  objections.push(
    ...checkNames(text, whole, swaps),
    ...checkPolarity(text, evidence),
    ...checkQuotations(text, whole, closest),
  );
  const confidence = toConfidence(coverage, ENOUGH[language]);
  if (objections.length > 0) return refuse(objections, confidence, span);
  if (coverage < ENOUGH[language]) {
    const lacking = missing.slice(0, MOST_TERMS_SHOWN);
    const words = lacking.join(', ');
    const message = say(
      `The source has too little of the claim's wording${words && `; it lacks: ${words}`}.`,
      `这句话的措辞在资料中出现得太少${words && `，缺少：${lacking.join('、')}`}。`,
    );
    return { ...refuse([wording(message)], 0, span), score: confidence };
  }

  const isVerbatim = spelling(whole).includes(spelling(text));
  const isQuotation = readQuotations(text).join('').length > text.length / 2;
  // One word changed in a copied sentence, or two names exchanged, may turn its meaning around.
  const isAltered =
    swaps.some(({ said }) => [...contentTerms(said)].some((term) => missing.includes(term))) ||
    reordersNames(text, closest);
  const isBolder = overreaches(text, closest, evidence.map((passage) => passage.text).join('\n'));
  return {
    label: isVerbatim || isQuotation ? 'quoted' : 'supported',
    mismatches: [],
    score: confidence,
    doubtful: !isVerbatim && (coverage < SURE || isAltered || isBolder),
    span,
  };
}

function refuse(objections: Objection[], confidence: number, span: Check['span']): Check {
  const doubtful = !objections.some(({ certain }) => certain);
  const distinct = new Map(
    objections.map(({ kind, message, messageZh }) => [message, { kind, message, messageZh }]),
  );
  const score = doubtful ? confidence * 0.45 : 0;
  return { label: 'unsupported', mismatches: [...distinct.values()], score, doubtful, span };
}

/** Puts the threshold of either language at one half. */
function toConfidence(coverage: number, enough: number): number {
  return 0.5 + (coverage - enough) / (2 * (coverage < enough ? enough : 1 - enough));
}

function wording(message: Message, certain = false): Objection {
  return { kind: 'wording', ...message, certain };
}

function spanOf({ start, end }: { start: number; end: number }): Check['span'] {
  return { start, end };
}
