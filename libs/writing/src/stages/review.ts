import { inParallel, type Stage } from '#engine';
import { madeFrom } from '#tasks';
import { reviewer } from '../agents/reviewer/reviewer.js';
import { programFindings } from '../article/program-checks.js';
import { seriousFindings, slots, writtenSections, type Finding } from '../slots.js';
import { count, sectionBrief } from './common.js';

/** One call for each section, so that a section which has not changed is not paid for again. */
export const review: Stage = {
  status: 'reviewing',
  async work(run) {
    const { task } = run;
    const sections = writtenSections(task);
    const found = await inParallel(sections, async (section): Promise<Finding[]> => {
      const input = { ...sectionBrief(task, section), text: section.text.content };
      const { findings } = await run.ask(reviewer, input, `Reviewing “${section.heading}”`);
      return [
        ...programFindings(section.id, input.text, input.assignment.language),
        ...findings.map((finding) => ({ sectionId: section.id, ...finding })),
      ];
    });
    const from = madeFrom(...sections.map(({ text }) => text));
    run.save({ slot: slots.review, content: found.flat(), by: 'review', from });
    const serious = seriousFindings(run.task).length;
    return serious === 0
      ? 'The review passed'
      : `The review found ${count(serious, 'serious problem')}`;
  },
};
