import { isStopWord, terms, type Language } from '#text';

const CHINESE_FUNCTION_WORD =
  /[的了是在和与及或也都而但这那其该此为于以被把有不个们之所从到\d]|可能|已经|进行|通过|成为|由于|因此|同时|目前|现在|当时|后来|开始|主要|包括|使用|一般|一些|一种|如果|虽然|然后|需要|认为|表示|非常|超过/;
// Nouns follow these, which is as near as we get to knowing a word's part of speech.
const BEFORE_NOUN = /^(?:the|an?|of|its|their|his|her|for|in|on|with|from|about)$/i;
const VAGUE =
  /^(?:one|two|three|four|five|six|first|second|last|new|not|no|years?|times?|percent|per|cent|number|part|\w+ly|\w+ed|\w+est)$/i;

const words = new Intl.Segmenter('zh', { granularity: 'word' });

/** The phrases that best tell some sentences from the rest of an article, best first. */
export function keyPhrases(sentences: string[], rest: string, language: Language): string[] {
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
      const score = (uses * Math.min(key.split(' ').length + 1, 4)) / other.split(needle).length;
      return { phrase, uses, score };
    })
    .filter(({ uses, score }) => uses > 1 && score > 2)
    .sort((a, b) => b.score - a.score)
    .map(({ phrase }) => phrase);
}

function englishPhrases(sentence: string): string[] {
  const tokens = sentence.match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*|\S/gu) ?? [];
  const isContent = (token: string): boolean =>
    /^\p{L}[\p{L}-]{2,}$/u.test(token) && !isStopWord(token.toLowerCase()) && !VAGUE.test(token);
  return tokens.flatMap((token, index) => {
    if (!BEFORE_NOUN.test(token)) return [];
    const following = tokens.slice(index + 1, index + 5);
    const length = following.findIndex((next) => !isContent(next));
    return length > 0 ? [following.slice(0, length).join(' ')] : [];
  });
}

function chinesePhrases(sentence: string): string[] {
  const tokens = [...words.segment(sentence)].map(({ segment }) => segment);
  const isContent = (token = ''): boolean =>
    /^\p{sc=Han}+$/u.test(token) && !CHINESE_FUNCTION_WORD.test(token);
  // Only whole runs between function words, since the dictionary cuts names into pieces.
  const runs = tokens
    .map((token) => (isContent(token) ? token : ' '))
    .join('')
    .split(' ');
  return runs.filter((run) => run.length >= 2 && run.length <= 8);
}
