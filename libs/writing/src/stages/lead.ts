import type { Stage } from '#engine';
import { madeFrom, required, type Task } from '#tasks';
import { measure } from '#text';
import { leadEditor } from '../agents/lead-editor/lead-editor.js';
import { sentencesOf } from '../draft/sentences.js';
import { hasStop, isSubstantial, leansBack } from '../extractive/prose.js';
import { inUnits } from '../lengths.js';
import { presentFindings } from '../review/verdict.js';
import { assignmentOf, slots, writtenSections } from '../slots.js';

const LONGEST_WORDS = 35;
const MOST_CANDIDATES = 12;

/** Picks one of the article's own sentences to stand under its title, with its citation. */
export const lead: Stage = {
  status: 'publishing',
  async work(run) {
    const { task } = run;
    const texts = writtenSections(task).map(({ text }) => text);
    const from = madeFrom(required(task, slots.outline), required(task, slots.review), ...texts);
    const candidates = candidatesIn(task);
    const input = { assignment: assignmentOf(task), sentences: candidates.map((one) => one.plain) };
    const answer =
      candidates.length > 0 ? await run.trace(leadEditor, input, 'Choosing the lead') : undefined;
    const content = candidates[(answer?.output.lead ?? 0) - 1]?.markdown ?? null;
    run.save({ slot: slots.lead, content, by: 'lead', step: answer?.step, from });
    return content === null ? 'No sentence can stand alone as the lead' : 'Chose the lead';
  },
};

/** Short cited sentences with no finding, waived or not, taken evenly from the whole article. */
function candidatesIn(task: Task): { plain: string; markdown: string }[] {
  const { language } = assignmentOf(task);
  const faulted = new Set(presentFindings(task).map((one) => `${one.sectionId} ${one.sentence}`));
  const sound = writtenSections(task)
    .flatMap(({ id, text: { content } }) =>
      sentencesOf(content).map(({ start, end, plain, cites }, index) => ({
        plain,
        markdown: content.slice(start, end),
        isSound: cites.length > 0 && !faulted.has(`${id} ${index + 1}`),
      })),
    )
    // The first comes straight after the lead.
    .slice(1)
    .filter(
      ({ plain, isSound }) =>
        isSound &&
        hasStop(plain) &&
        isSubstantial(plain) &&
        !leansBack(plain) &&
        measure(plain, language) <= inUnits(LONGEST_WORDS, language),
    );
  const stride = Math.ceil(sound.length / MOST_CANDIDATES);
  return sound.filter((_, index) => index % stride === 0);
}
