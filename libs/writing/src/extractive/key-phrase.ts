import { isStopWord, terms, type Language } from '#text';

const CHINESE_FUNCTION_WORD =
  /[的了是在和与及或也都而但这那其该此为于以被把有不个们之所从到\d]|可能|已经|进行|通过|成为|由于|因此|同时|目前|现在|当时|后来|开始|主要|包括|使用|一般|一些|一种|如果|虽然|然后|需要|认为|表示|非常|超过/;
// Nouns follow these, which is as near as we get to knowing a word's part of speech.
const BEFORE_NOUN =
  /(?:^| )(?:of|for|in|on|with|from|about|among|between)(?: the| an?| its| their)?$/i;
const VERB = /^(?:is|are|was|were|has|have|had|will|can|\w+ed)$/;
const VAGUE =
  /^(?:one|two|three|four|five|six|first|second|last|new|not|no|years?|times?|percent|per|own|recent|response|addition|order|fact|cent|number|part|\w+ly|\w+ed|\w+est)$/i;

const QUANTITY = /\d[万亿]?\p{sc=Han}{1,2}/gu;
/** Bounded, since the segmenter copies its whole input for every word. */
const CLAUSE = /\p{sc=Han}{1,200}/gu;

const words = new Intl.Segmenter('zh', { granularity: 'word' });

/** The phrases that best tell some paragraphs from the rest of an article, best first. */
export function keyPhrases(paragraphs: string[][], rest: string, language: Language): string[] {
  const sentences = paragraphs.flat();
  const topicSentences = paragraphs.map(([first = '']) => first);
  const counts = new Map<string, { phrase: string; count: number }>();
  for (const phrase of sentences.flatMap(language === 'zh' ? chinesePhrases : englishPhrases)) {
    const key = terms(phrase).join(' ');
    const known = counts.get(key);
    counts.set(key, { phrase: known?.phrase ?? phrase, count: (known?.count ?? 0) + 1 });
  }
  const own = ` ${terms(sentences.join('\n')).join('  ')} `;
  const other = ` ${terms(rest).join('  ')} `;
  return [...counts]
    .map(([key, { phrase, count }]) => {
      const needle = ` ${key.replaceAll(' ', '  ')} `;
      const uses = Math.max(count, own.split(needle).length - 1);
      const isCompound = key.split(' ').length > (language === 'zh' ? 2 : 1);
      const topic = topicSentences.findIndex((sentence) => sentence.includes(phrase));
      // A paragraph's first sentence names its topic, and the first paragraph follows the heading.
      const prominence = topic < 0 ? 0 : 1 + 1 / (1 + topic);
      const score = ((uses + prominence) * (isCompound ? 2 : 1)) / other.split(needle).length;
      // A long phrase may have run on into a verb, unless it is a name.
      const isSafe =
        language === 'zh' || key.split(' ').length <= 2 || /^(?:\p{Lu}\S+ ?)+$/u.test(phrase);
      const isCompoundTopic = isCompound && (uses > 1 || (language === 'en' && topic === 0));
      return { phrase, score, standsOut: isSafe && (uses > 2 || isCompoundTopic) };
    })
    .filter(({ standsOut, score }) => standsOut && score > 3)
    .sort((a, b) => b.score - a.score)
    .map(({ phrase }) => phrase);
}

function englishPhrases(sentence: string): string[] {
  const tokens = sentence.match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*|\S/gu) ?? [];
  const isContent = (token: string): boolean =>
    /^\p{L}[\p{L}-]{2,}$/u.test(token) && !isStopWord(token.toLowerCase()) && !VAGUE.test(token);
  return tokens.flatMap((_, index) => {
    const following = tokens.slice(index, index + 4);
    const length = following.findIndex((next) => !isContent(next));
    if (length <= 0) return [];
    const before = tokens.slice(Math.max(0, index - 2), index).join(' ');
    // Where a subject may start, only a verb that we know shows where it ends.
    const isSubject = /^(?:the|an?)?$/i.test(before) && VERB.test(following[length] ?? '');
    return isSubject || BEFORE_NOUN.test(before) ? [following.slice(0, length).join(' ')] : [];
  });
}

function chinesePhrases(sentence: string): string[] {
  // Only whole runs between function words, since the dictionary cuts names into pieces.
  const runs = (sentence.replace(QUANTITY, ' ').match(CLAUSE) ?? []).flatMap((clause) =>
    [...words.segment(clause)]
      .map(({ segment }) => (CHINESE_FUNCTION_WORD.test(segment) ? ' ' : segment))
      .join('')
      .split(' '),
  );
  return runs.filter((run) => run.length >= 2 && run.length <= 8);
}
