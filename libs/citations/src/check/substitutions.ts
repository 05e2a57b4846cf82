/** A few words of a claim that stand where its source has others. */
export interface Substitution {
  said: string;
  given: string;
  /** Whether they begin the claim. */
  opens: boolean;
}

const TOKEN = /\p{sc=Han}|[\p{sc=Latin}\d]{1,40}|[,;:。!?、]/gu;
const LONGEST = 5;

interface Token {
  key: string;
  start: number;
  end: number;
}

const tokenise = (text: string): Token[] =>
  [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    key: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));

/** Where the claim copies a sentence on both sides of a short stretch, and differs within it. */
export function readSubstitutions(claim: string, sentences: readonly string[]): Substitution[] {
  const said = tokenise(claim);
  const anchor = /\p{sc=Han}/u.test(claim) ? 3 : 2;
  const copied = sentences
    .map(
      (it) =>
        ` ${tokenise(it)
          .map(({ key }) => key)
          .join(' ')} `,
    )
    .join('');

  return sentences.flatMap((sentence) => {
    const given = tokenise(sentence);
    const runs = sharedRuns(said, given);
    return runs.flatMap((right, at): Substitution[] => {
      // Each run between the two takes a token of the gap.
      const left = runs
        .slice(Math.max(0, at - LONGEST - 1), at)
        .find(
          (it) =>
            it.length + right.length >= anchor * 2 &&
            [right.said - it.said, right.given - it.given].every(
              (gap) => gap > it.length && gap <= it.length + LONGEST,
            ),
        );
      const opens = !left && right.length >= anchor + (anchor > 2 ? 2 : 0) && right.said <= LONGEST;
      if (!left && !opens) return [];
      const clause =
        given.slice(0, right.given).findLastIndex(({ key }) => !/[\p{L}\d]/u.test(key)) + 1;
      const ours = said.slice(left ? left.said + left.length : 0, right.said);
      const theirs = given.slice(left ? left.given + left.length : clause, right.given);
      if (ours.length === 0 || theirs.length === 0 || theirs.length > LONGEST) return [];
      // The source may have the claim's wording as well, somewhere else.
      const inPlace = [...ours, ...said.slice(right.said, right.said + 1)].map(({ key }) => key);
      if (copied.includes(` ${inPlace.join(' ')} `)) return [];
      const [mine, other] = [cut(claim, ours), cut(sentence, theirs)];
      return mine.includes(other) || other.includes(mine)
        ? []
        : [{ said: mine, given: other, opens }];
    });
  });
}

const cut = (text: string, tokens: Token[]): string =>
  text.slice(tokens[0]?.start, tokens.at(-1)?.end);

interface Run {
  said: number;
  given: number;
  length: number;
}

/** The longest stretch that the two have in common from each place, left to right. */
function sharedRuns(said: Token[], given: Token[]): Run[] {
  const runs: Run[] = [];
  const places = new Map<string | undefined, number[]>();
  given.forEach(({ key }, at) => places.get(key)?.push(at) ?? places.set(key, [at]));
  for (let at = 0; at < said.length;) {
    let best = { said: at, given: 0, length: 0 };
    for (const from of places.get(said[at]?.key) ?? []) {
      let length = 0;
      while (at + length < said.length && said[at + length]?.key === given[from + length]?.key)
        length += 1;
      if (length > best.length) best = { said: at, given: from, length };
    }
    if (best.length > 0) runs.push(best);
    at += Math.max(1, best.length);
  }
  return runs;
}
