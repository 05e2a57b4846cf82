import { inParallel, type Stage } from '#engine';
import { madeFrom, required } from '#tasks';
import { isShapedByPerson } from '../draft/due.js';
import { backgroundSlots } from '../lookups/due.js';
import { checkArticle } from '../review/article-checks.js';
import { assess } from '../review/assess.js';
import { inOrder } from '../review/findings.js';
import { openFindings } from '../review/verdict.js';
import type { Scenario } from '../scenario.js';
import { assignmentOf, cardsOf, existing, slots, writtenSections } from '../slots.js';
import { count } from '../wording.js';

export const review: Stage = {
  status: 'reviewing',
  async work(run) {
    const { task } = run;
    const outline = required(task, slots.outline);
    const written = writtenSections(task);
    const from = madeFrom(
      outline,
      required(task, slots.research),
      ...written.map(({ text }) => text),
      ...existing(task, [
        slots.frame,
        slots.original,
        ...backgroundSlots(task, run.scenario as Scenario),
      ]),
    );
    const whole = {
      assignment: assignmentOf(task),
      title: (run.scenario as Scenario).layout === 'plain' ? '' : outline.content.title,
      cards: cardsOf(task),
      enforceLength: !run.extractive && !isShapedByPerson(task),
    };
    const assessed = await inParallel(written, async (section) => ({
      section,
      ...(await assess(run, task, section, section.text.content)),
    }));

    const ofWhole = checkArticle({
      ...whole,
      sections: assessed.map(({ section, draft }) => ({ ...section, ...draft })),
    });
    const content = {
      sections: assessed.map(({ section: { id, text }, scores, support }) => ({
        id,
        hash: text.hash,
        scores,
        support,
      })),
      findings: inOrder([...assessed.flatMap(({ findings }) => findings), ...ofWhole]),
    };
    run.save({
      slot: slots.review,
      content,
      by: 'review',
      from: from.map((one) => ({ ...one, recheck: true })),
    });
    const open = openFindings(run.task).length;
    return open === 0 ? 'The review passed' : `The review has ${count(open, 'serious finding')}`;
  },
};
