import { MARKER, measure, stripMarkers, type Language } from '#text';
import { sentencesOf } from './sentences.js';

const LEADING = new RegExp(String.raw`^((?:[-*] |\d{1,3}\. )?)((?:${MARKER} ?){1,20})(?=\S)`);
const RUN_AND_TEXT = new RegExp(String.raw`((?:${MARKER} ?){1,20})(.*?)( ?)(?=${MARKER}|$)`, 'g');

/** What only a prompt says. A section that is cut out of such a reply would keep its instructions. */
const PROMPT_LINE =
  /<(?:assignment|outline|requests)>|^(?:Style guide: |Language: (?:English|Chinese)$|(?:Outline|Points to make|Requests):$)|with a marker after each sentence|reply number \d+ was refused/m;

export const repeatsPrompt = (reply: string): boolean => PROMPT_LINE.test(reply);

/** Without its prompt's labels, quotes around the whole, the lines `given`, and what it says over again. */
export function withoutEchoes(reply: string, given: readonly string[]): string {
  const said = new Set(given);
  const lines = reply
    .replace(/<\/?(?:section|evidence|points)>|^(?:Section|Evidence):$/gm, '')
    .replace(/^"([^"]+[.!?])"$/, '$1')
    .split('\n');
  const isNew = (line: string): boolean => {
    const text = stripMarkers(line).replace(/^[#*\s]+|(?<![*\s])[*\s]+$/g, '');
    return !/[\p{L}\p{N}]/u.test(text) || said.size < said.add(text).size;
  };
  return lines.filter(isNew).join('\n');
}

/** Small models copy the evidence's layout, where a marker comes before its sentence. */
export function withTrailingMarkers(reply: string): string {
  return reply
    .replace(/[(（【](E\d{1,6})[)）】]/g, '[$1]')
    .split('\n')
    .map((line) =>
      LEADING.test(line)
        ? line.replace(RUN_AND_TEXT, (_, run: string, text: string, gap: string) =>
            text === '' ? run : `${text}${run.replaceAll('] ', ']')}${gap}`,
          )
        : line,
    )
    .join('\n');
}

/** Ends a text after the sentence that brings it nearest to `length`. */
export function cutToLength(markdown: string, length: number, language: Language): string {
  let [size, end] = [0, 0];
  for (const sentence of sentencesOf(markdown)) {
    const own = measure(markdown.slice(end, sentence.end), language);
    if (end > 0 && size + own / 2 > length) return markdown.slice(0, end);
    [size, end] = [size + own, sentence.end];
  }
  return markdown;
}
