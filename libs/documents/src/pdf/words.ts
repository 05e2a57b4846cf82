const WIDE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\uff01-\uff5e]`;
const ENDS_WIDE = new RegExp(`${WIDE}[”’]?$`, 'u');
const STARTS_WIDE = new RegExp(`^[“‘]?${WIDE}`, 'u');
const SPREAD = new RegExp(
  `${WIDE}(?: ${WIDE}){3,}| (?=[，。、；：！？）》])|(?<=[，。、；！？（《]) `,
  'gu',
);

export const endsWide = (text: string): boolean => ENDS_WIDE.test(text.slice(-3));
export const startsWide = (text: string): boolean => STARTS_WIDE.test(text);

/** Without the spaces that justifying a Chinese line seems to put between its characters. */
export const unspread = (text: string): string =>
  text.replace(SPREAD, (spread) => spread.replaceAll(' ', ''));

// Radicals that are drawn like a character, and that NFKC does not turn into it.
const RADICALS = '⺟⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳';
const CHARACTERS = '母民虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟';

/** Fonts share a glyph between a character and its radical, and a PDF may name the wrong one. */
export function withPlainCharacters(text: string): string {
  return text
    .replace(/[\u2f00-\u2fdf\ufb00-\ufb06]/g, (character) => character.normalize('NFKC'))
    .replace(/[\u2e80-\u2eff]/g, (radical) => CHARACTERS[RADICALS.indexOf(radical)] ?? radical)
    .replace(/^[\uf000-\uf0ff](?= |$)/, '•')
    .replace(/[\u{f0000}-\u{10ffff}]/gu, '')
    .toWellFormed();
}

export const endsSentence = (text: string): boolean =>
  /[.!?。！？:：；]["'”’)）」]*(?:\[\^?[\w,-]+\])*$/.test(text.slice(-30));

export const BULLET = /^(?:[•●○▪■◦◆➢]\s*|[-–·*] )/;
/** Numbering that no line of running text starts with. */
export const CHINESE_NUMBER =
  /^(?:[一二三四五六七八九十]{1,3}、|[（(][一二三四五六七八九十]{1,3}[)）]|第[一二三四五六七八九十百\d]{1,5}[章节条] )/;
export const NUMBER = /^(?:\d{1,3}[.)] |\d{1,2}[、）．]|[（(]\w{1,2}[)）]|[a-z][.)] |\[\d{1,3}\] )/;

/** Adds a line to the one before it. */
export type Join = (before: string, line: string) => { drop: number; glue: string };

/**
 * A hyphen at the end of a line may be the word's own. The rest of the document tells: whether the
 * word is in it whole, and whether it breaks words at all.
 */
export function joinerFor(lines: readonly string[]): Join {
  const broken = /(\p{L}+)[-‐]$/u;
  const words = new Set<string>();
  const breaks: [string, string][] = [];
  let head: string | undefined;
  for (const line of lines.map((text) => text.toLowerCase())) {
    const found: string[] = line.match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
    if (head !== undefined) breaks.push([head, found.shift() ?? '']);
    head = broken.exec(line.slice(-40))?.[1];
    if (head !== undefined) found.pop();
    for (const word of found) words.add(word);
  }
  const breaksWords =
    breaks.some(([a, b]) => words.has(a + b)) || breaks.length >= Math.max(3, lines.length / 20);

  return (before, line) => {
    if (before.endsWith('\u00ad')) return { drop: 1, glue: '' };
    const a = broken.exec(before.slice(-40))?.[1]?.toLowerCase();
    const b = /^\p{Ll}+/u.exec(line)?.[0];
    if (a !== undefined && b !== undefined && !words.has(`${a}-${b}`)) {
      const isOneWord =
        words.has(a + b) || (breaksWords && !(words.has(a) && words.has(b) && a.length > 2));
      return { drop: isOneWord ? 1 : 0, glue: '' };
    }
    const isTight = endsWide(before) || startsWide(line) || /\S[-‐–—/]$/.test(before.slice(-2));
    return { drop: 0, glue: isTight ? '' : ' ' };
  };
}

export function joinLines(lines: readonly string[], join: Join): string {
  return lines.reduce((text, line) => {
    if (text === '') return line;
    const { drop, glue } = join(text, line);
    return text.slice(0, text.length - drop) + glue + line;
  }, '');
}
