import { inParallel, type Stage } from '#engine';
import { freshness, madeFrom, required } from '#tasks';
import { writer } from '../agents/writer/writer.js';
import { currentSpec } from '../draft/current-spec.js';
import { sectionsToWrite } from '../draft/due.js';
import { sectionBrief, writeToLength } from '../draft/section-brief.js';
import { holdsLength } from '../lengths.js';
import { assignmentOf, slots } from '../slots.js';
import { count, named } from '../wording.js';
import { planOnePiece } from './outline.js';

export const write: Stage = {
  status: 'writing',
  async work(run) {
    if (freshness(run.task, slots.outline) !== 'current') planOnePiece(run);
    const { task } = run;
    const due = sectionsToWrite(task);
    const { sections } = required(task, slots.outline).content;
    const strict = !run.extractive && holdsLength(assignmentOf(task), sections);
    await inParallel(due, async (section) => {
      const spec = currentSpec(run, task, section);
      const brief = sectionBrief(task, section, run.room(writer));
      const { markdown, step } = await writeToLength(brief, strict, (askFor) => {
        const again = askFor === brief.length ? '' : ' again, to its length';
        return run.trace(writer, { ...brief, askFor }, `Writing ${named(section)}${again}`);
      });
      run.save({
        slot: slots.section(section.id),
        content: markdown,
        by: 'write',
        step,
        from: madeFrom(spec),
      });
    });
    return `Wrote ${count(due.length, 'section')}`;
  },
};
