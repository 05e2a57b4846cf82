/** A line of a paragraph, without its indent or its list and quote marks. */
export interface Line {
  text: string;
  /** Where `text` is in the source. */
  start: number;
  indent: number;
}

const SENTENCE_END = /[.!?。！？…:：]["'”’)）」』*_]{0,4}(?:\[\^?\w{1,8}\]){0,9}$/;
const ABBREVIATED = /\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|St|No|vs|e\.g|i\.e)\.$/;
const BULLET = /^(?:[•●▪◦·]\s*|\d{1,2}[、）]\s*|[（(]\d{1,2}[)）]\s*|\[[ xX]\] )/;
const WIDEST_WRAP = 140;

export function endsSentence(text: string): boolean {
  const tail = text.slice(-80);
  return SENTENCE_END.test(tail) && !ABBREVIATED.test(tail);
}

/** How many columns a text takes in an editor, where a Chinese character takes two. */
export function columns(text: string): number {
  return text.length + (text.match(/[\u2e80-\u9fff\uff01-\uff5e]/g)?.length ?? 0);
}

export function hasBullet({ text }: Line): boolean {
  return BULLET.test(text);
}

export function withoutBullet(line: Line): Line {
  const length = BULLET.exec(line.text)?.[0].length ?? 0;
  return { ...line, text: line.text.slice(length), start: line.start + length };
}

/**
 * Markdown joins all lines up to a blank one, but plain text often has no blank lines.
 * This tells the breaks that an author typed from those that an editor's wrapping made.
 */
export function splitAtTypedBreaks(lines: Line[]): Line[][] {
  const widths = lines.map(({ text }) => columns(text));
  const widest = Math.min(
    WIDEST_WRAP,
    widths.reduce((most, width) => Math.max(most, width), 0),
  );
  const isWrapped = lines.slice(0, -1).some(({ text }, index) => {
    const width = widths[index] ?? 0;
    return !endsSentence(text) && width > widest * 0.7 && width <= WIDEST_WRAP;
  });

  const isTyped = (line: Line, width: number, next: Line, isWhole: boolean): boolean => {
    if (hasBullet(next)) return true;
    if (/^\p{Ll}/u.test(next.text)) return false;
    const isShort = width < widest * 0.6;
    if (endsSentence(line.text)) {
      // English lines that each end a sentence are Markdown written a sentence to a line.
      const isParagraph = /\p{sc=Han}/u.test(line.text);
      if (width > WIDEST_WRAP || next.indent > line.indent) return true;
      return isWrapped ? isShort : isParagraph || next.indent > 0;
    }
    if (width > 2 * WIDEST_WRAP && /^\p{Lu}/u.test(next.text)) return true;
    const isField = [line, next].every(({ text }) => /^[^:：.。,，]{1,24}(?:: |：)\S/.test(text));
    return (
      isField ||
      (isWhole &&
        isShort &&
        !/(?:[,，、;；]|\b(?:the|an?|of|in|by|to|and|\w{1,4}\.))$/.test(line.text))
    );
  };

  const groups: Line[][] = [];
  lines.forEach((line, index) => {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const isWhole = group?.length === 1 || endsSentence(group?.at(-2)?.text ?? '');
    if (group && last && !isTyped(last, widths[index - 1] ?? 0, line, isWhole)) group.push(line);
    else groups.push([line]);
  });
  return groups;
}
