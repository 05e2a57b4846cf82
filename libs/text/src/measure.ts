// Sizes that one pass over a file gives, so that one far past a limit is refused without parsing it.

/** It stops counting once it is past `most`. */
export function countOf(pattern: RegExp, text: string, most: number): number {
  const matches = text.matchAll(pattern);
  let count = 0;
  while (count <= most && !matches.next().done) count++;
  return count;
}

/** The length of what lies between the matches. It stops counting once it is past `most`. */
export function lengthWithout(pattern: RegExp, text: string, most: number): number {
  let dropped = 0;
  for (const { index, 0: match } of text.matchAll(pattern)) {
    if (index - dropped > most) return index - dropped;
    dropped += match.length;
  }
  return text.length - dropped;
}
