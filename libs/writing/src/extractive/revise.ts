import { coverage } from '#research';
import { scoreByRelevance, splitSentences, stripMarkers, terms, toPlainText } from '#text';
import { isLeadIn, leansBack } from './prose.js';

const SHORTER =
  /\b(?:shorte[nr]|too (?:long|wordy)|concise|condense|trim|tighten|cut (?:\w+ )?down)\b|[缩简]短|短一?[点些]|精简|[太过]长|删减|压缩|简洁/i;
const REMOVE = [
  /\b(?:remove|delete|drop|cut|omit|leave out|take out) (?:.*?\b(?:about|on|mentioning|regarding|mentions? of|references? to|that (?:says|mentions)) )?(.+)/i,
  /把(?:关于|有关|提到)?(.+?)(?:的?[那这]一?[句段]话?|的[^的]{1,4})?(?:删|去掉)/,
  /(?:删除|删掉|删去|去掉|不要提到?)(?:.*?(?:关于|有关|提到))?(.+?)(?:的?[那这]一?[句段]话?|的[^的]{1,4})?$/,
];
const REFUSAL =
  /\b(?:not|never|no need)\b(?! mention)|n['’]t\b|不要[删去缩把]|别[删去缩把]|不[用必]/i;
const KEPT_WHEN_SHORTER = 0.7;

/** The sections that a comment would change. A comment that names sections reaches only those. */
export function assignChanges({
  comment,
  sections,
}: {
  comment: string;
  sections: { id: string; heading: string; markdown: string }[];
}): { sections: string[] } {
  const asksToRemove = requestsIn(comment).removals.length > 0;
  const named = sections.filter(
    ({ heading }) =>
      !asksToRemove && heading !== '' && comment.toLowerCase().includes(heading.toLowerCase()),
  );
  const changed = (named.length > 0 ? named : sections).filter(
    ({ markdown }) => reviseSection(markdown, comment) !== markdown,
  );
  return { sections: changed.map(({ id }) => id) };
}

function requestsIn(comment: string): { shorter: boolean; removals: string[][] } {
  const clauses = comment
    .split(/[.!;](?:\s|$)|[\n。！；，]|,? and (?=make|shorten|remove|delete)/)
    .filter((clause) => !REFUSAL.test(clause));
  const removals = clauses
    .filter((clause) => !SHORTER.test(clause))
    .map((clause) => REMOVE.map((pattern) => pattern.exec(clause)?.[1]).find(Boolean) ?? '')
    .map((topic) => terms(topic.replace(/\b(?:please|sentences?|part|bit)\b/gi, '')))
    .filter((keywords) => keywords.length > 0);
  return { shorter: clauses.some((clause) => SHORTER.test(clause)), removals };
}

/** Drops sentences if the comment asks for that. Selection can do nothing else, so adds nothing. */
export function reviseSection(markdown: string, comment: string): string {
  const { shorter, removals } = requestsIn(comment);
  const lines = markdown.split('\n').map((line) => ({
    line,
    sentences: splitSentences(line.replace(/^- /, '')).map((text) => ({
      text,
      isItem: line.startsWith('- '),
    })),
  }));
  const all = lines.flatMap(({ sentences }) => sentences);
  const plain = all.map(({ text }) => toPlainText(stripMarkers(text)));
  const dropped = new Set<number>();

  // A sentence takes with it those that would be left dangling.
  const drop = (index: number): void => {
    const going = new Set([index]);
    const isListed = isLeadIn(plain[index] ?? '');
    for (
      let next = index + 1;
      leansBack(plain[next] ?? '') || (isListed && all[next]?.isItem);
      next += 1
    )
      going.add(next);
    const previous = plain.findLastIndex((_, at) => at < index && !dropped.has(at));
    const next = plain.findIndex((_, at) => at > index && !dropped.has(at) && !going.has(at));
    if (isLeadIn(plain[previous] ?? '') && !all[next]?.isItem) going.add(previous);
    if (new Set([...dropped, ...going]).size < all.length) for (const at of going) dropped.add(at);
  };

  plain.forEach((text, index) => {
    if (removals.some((keywords) => coverage(keywords, new Set(terms(text))) > 0.7)) drop(index);
  });
  if (shorter) {
    // The weakest say least and come latest. The first introduces the section, and stays.
    const scores = scoreByRelevance(plain.join('\n'), plain);
    const weakest = [...plain.keys()]
      .slice(1)
      .sort((a, b) => (scores[a] ?? 0) / (a + 5) - (scores[b] ?? 0) / (b + 5));
    for (const index of weakest)
      if (all.length - dropped.size > Math.max(1, all.length * KEPT_WHEN_SHORTER)) drop(index);
  }
  if (dropped.size === 0) return markdown;

  const gone = new Set(all.filter((_, index) => dropped.has(index)));
  return lines
    .flatMap(({ line, sentences }) => {
      const kept = sentences.filter((sentence) => !gone.has(sentence));
      if (kept.length === sentences.length) return [line];
      const gap = line.includes(`${sentences[0]?.text} `) ? ' ' : '';
      return kept.length > 0
        ? [(kept[0]?.isItem ? '- ' : '') + kept.map(({ text }) => text).join(gap)]
        : [];
    })
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
