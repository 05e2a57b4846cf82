import { coverage, groupBy, isList, readSubject, type Subject } from '#research';
import { detectLanguage, measure, terms, type Language } from '#text';
import type { Assignment } from './assignment.js';
import { titleToHeading } from './headings.js';
import { pickPoints } from './pick.js';
import { toPoints, type Point } from './points.js';
import { paragraphKey } from './prose.js';
import { rankPoints } from './rank.js';

export interface Findings {
  relevant: string[];
  /** Why nothing is relevant, and what to do about it. */
  missing?: string;
}

// More than the article needs, so that the outline has a choice.
const SURPLUS = 1.3;

const USES_OF_A_TOPIC = 4;

const MISSING = {
  en: {
    prose: 'The sources have no sentences to quote; add a source with some running text.',
    language:
      'The sources are not in English and the extractive writer cannot translate; add English sources, change the language or configure a model.',
    brief:
      'The extractive writer cannot match a Chinese brief to English sources; write the brief in English or configure a model.',
    subject: (phrase: string): string =>
      `The sources say nothing about "${phrase}"; add a source that does, or reword the brief in the sources' own terms.`,
  },
  zh: {
    prose: '资料中没有可引用的句子，请添加含有正文的资料。',
    language: '资料不是中文，而摘录式写作无法翻译，请添加中文资料、更改文章语言或配置模型。',
    brief: '摘录式写作无法用英文写作要求检索中文资料，请用中文填写写作要求或配置模型。',
    subject: (phrase: string): string =>
      `资料中没有关于“${phrase}”的内容，请添加相关资料，或改用资料中的说法描述主题。`,
  },
};

/** The evidence worth using, in source order. */
export function chooseEvidence({
  brief,
  language,
  targetLength,
  evidence,
  sourceTitles,
  strictLength,
}: Assignment): Findings {
  const reasons = MISSING[language];
  const all = toPoints(evidence);
  if (all.length === 0) return { relevant: [], missing: reasons.prose };
  const readable = inLanguage(all, language);
  if (readable.length === 0) return { relevant: [], missing: reasons.language };

  const subject = readSubject(brief);
  if (subject.phrase === '') return { relevant: idsOf(readable) };

  const matching = onSubject(readable, subject, sourceTitles);
  // The paragraphs that match come first. If they are too few, the rest of a source that the brief
  // names is on its subject as well, and so is the rest of a matching one if a length was asked for.
  const isShort = measure(textOf(matching), language) < targetLength;
  const sourceIds = new Set(
    [
      ...(isShort ? namedIn(brief, readable, sourceTitles) : []),
      ...(isShort && strictLength ? matching : []),
    ].map(({ first }) => first.sourceId),
  );
  const points = readable.filter(
    (point) => sourceIds.has(point.first.sourceId) || matching.includes(point),
  );
  if (points.length === 0) {
    if (onSubject(all, subject, sourceTitles).length > 0)
      return { relevant: [], missing: reasons.language };
    const isForeign = detectLanguage(brief) !== language;
    return {
      relevant: [],
      missing: isForeign ? reasons.brief : reasons.subject(subject.phrase.slice(0, 120)),
    };
  }
  const picked = pickPoints(rankPoints(points, subject.query, sourceTitles), {
    length: targetLength * SURPLUS,
    language,
  });
  return { relevant: idsOf(readable.filter((point) => picked.has(point))) };
}

const idsOf = (points: Point[]): string[] =>
  points.flatMap(({ evidence }) => evidence.map(({ id }) => id));
const textOf = (points: Point[]): string => points.map(({ text }) => text).join('\n');
const paragraphsOf = (points: Point[]): Point[][] =>
  groupBy(points, ({ first }) => paragraphKey(first));

function inLanguage(points: Point[], language: Language): Point[] {
  const kept = new Set(
    paragraphsOf(points)
      .filter((paragraph) => detectLanguage(textOf(paragraph)) === language)
      .flat(),
  );
  // A point goes with the one it refers to, which may be in a paragraph of the other language.
  for (const point of points) if (point.needs && !kept.has(point.needs)) kept.delete(point);
  return points.filter((point) => kept.has(point));
}

/**
 * A brief is often worded unlike its sources. It still means one that it names: by the source's
 * title, or by a name or a Chinese word that the source keeps using.
 */
function namedIn(brief: string, points: Point[], titles: Record<string, string>): Point[] {
  const asked = new Set(terms(brief));
  const chineseWords = readSubject(brief).keywords.filter((word) => /\p{sc=Han}/u.test(word));
  const names = [
    ...(brief.match(/(?<=[\p{L},] |\p{sc=Han})\p{Lu}[A-Za-z\d]+/gu) ?? []),
    ...[...brief.matchAll(/(?=(\p{sc=Han}{4}))/gu)].map(([, phrase = '']) => phrase),
  ];
  return groupBy(points, ({ first }) => first.sourceId).flatMap((own) => {
    const { sourceId = '', heading } = own[0]?.first ?? {};
    const isTitled = [titleToHeading(titles[sourceId] ?? ''), heading ?? ''].some(
      (title) => coverage(readSubject(title).keywords, asked) >= 0.75,
    );
    const text = textOf(own);
    const isNamed = (name: string): boolean =>
      !!heading?.includes(name) || text.split(name).length > 2;
    const dwellsOn = (word: string): boolean => text.split(word).length > USES_OF_A_TOPIC;
    return isTitled || names.some(isNamed) || chineseWords.some(dwellsOn) ? own : [];
  });
}

function onSubject(
  points: Point[],
  { keywords, phrase, query }: Subject,
  titles: Record<string, string>,
): Point[] {
  const wanted = new Set(terms(query));
  const sources = groupBy(points, ({ first }) => first.sourceId).map((own) => {
    const { sourceId = '', heading } = own[0]?.first ?? {};
    const title = terms(`${titles[sourceId] ?? ''}\n${heading ?? ''}`);
    const paragraphs = paragraphsOf(own).map((paragraph) => ({
      paragraph,
      known: terms(`${paragraph[0]?.first.heading ?? ''}\n${textOf(paragraph)}`).filter(
        (term) => wanted.has(term) || keywords.includes(term),
      ),
    }));
    const known = [...title, ...paragraphs.flatMap((each) => each.known)];
    return { own, title, paragraphs, known, covered: coverage(keywords, new Set(known)) };
  });

  const best = sources.reduce((most, { covered }) => Math.max(most, covered), 0);
  const lists = isList(phrase);
  const together = lists
    ? coverage(keywords, new Set(sources.flatMap(({ known }) => known)))
    : best;
  if (together < (keywords.length > 4 ? 0.4 : 0.5)) return [];

  return sources
    .filter(({ covered }) => covered >= best * (lists ? 0.4 : 0.55))
    .flatMap(({ own, title, paragraphs }) => {
      const matching = paragraphs.filter(
        ({ known }) => coverage(keywords, new Set(known)) >= best * (lists ? 0.25 : 0.5),
      );
      // A source that is all about the subject does not name it in every paragraph.
      const isAllAboutIt =
        coverage(keywords, new Set(title)) >= 0.5 || matching.length >= paragraphs.length / 2;
      if (isAllAboutIt) return own;
      return (
        matching.length > 0 ? matching : paragraphs.filter(({ known }) => known.length > 0)
      ).flatMap(({ paragraph }) => paragraph);
    });
}
