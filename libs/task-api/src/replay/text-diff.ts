import { structuredPatch } from 'diff';
import { z } from 'zod';
import { splitSentences } from '#text';

export const TextDiff = z.object({
  patch: z.string().describe('Unified hunks, with one sentence to a line.'),
  minimal: z.boolean().describe('False if the texts were too far apart to match up in time.'),
});
export type TextDiff = z.infer<typeof TextDiff>;

/** Matching is quadratic in the number of changes, and nothing else is served meanwhile. */
const LIMITS = { maxEditLength: 2000, timeout: 500 };

/** Null if the two are the same. */
export function textDiff(before: string, after: string): TextDiff | null {
  if (before === after) return null;
  const [old, next] = [linesOf(before), linesOf(after)];
  const joined = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
  const matched = structuredPatch('', '', joined(old), joined(next), '', '', {
    context: 2,
    ...LIMITS,
  });
  const hunks = matched?.hunks ?? [
    {
      oldStart: 1,
      oldLines: old.length,
      newStart: 1,
      newLines: next.length,
      lines: [...old.map((line) => `-${line}`), ...next.map((line) => `+${line}`)],
    },
  ];
  if (hunks.length === 0) return { patch: 'Only white space differs.\n', minimal: true };
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: changed }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...changed,
  ]);
  // With no article before or after, nothing had to be matched.
  return { patch: joined(lines), minimal: !!matched || before === '' || after === '' };
}

// A paragraph is one line of Markdown, in which a changed word would be hard to find.
function linesOf(text: string): string[] {
  if (text === '') return [];
  return text.trimEnd().split('\n').flatMap(sentencesIn);
}

/** The splitter knows markers only as drafts write them, so `[2]` passes through it as `[E02]`. */
function sentencesIn(line: string): string[] {
  if (line.trim() === '' || line.includes('[E0')) return [line];
  return splitSentences(line.replace(/\[(\d{1,5})\]/g, '[E0$1]')).map((sentence) =>
    sentence.replaceAll('[E0', '['),
  );
}
