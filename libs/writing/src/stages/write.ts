import { inParallel, type Stage } from '#engine';
import { freshness, madeFrom, required } from '#tasks';
import { writer } from '../agents/writer/writer.js';
import { hasNewSpec, sectionsToWrite, specOf } from '../draft/due.js';
import { sectionBrief, writeToLength } from '../draft/section-brief.js';
import { slots } from '../slots.js';
import { count, named } from '../wording.js';
import { planOnePiece } from './outline.js';

export const write: Stage = {
  status: 'writing',
  async work(run) {
    if (freshness(run.task, slots.outline) !== 'current') planOnePiece(run);
    const { task } = run;
    const outline = required(task, slots.outline);
    const due = sectionsToWrite(task);
    await inParallel(due, async (section) => {
      const slot = slots.spec(section.id);
      const spec = hasNewSpec(task, section)
        ? run.save({ slot, content: specOf(section), by: 'outline', from: madeFrom(outline) })
        : required(task, slot);
      const brief = sectionBrief(task, section, run.room(writer));
      const strict = brief.assignment.strictLength && !run.extractive;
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
