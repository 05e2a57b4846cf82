import { inParallel, type Stage } from '#engine';
import { madeFrom, required } from '#tasks';
import { writer } from '../agents/writer/writer.js';
import { unwrittenSections } from '../route.js';
import { slots } from '../slots.js';
import { count, sectionBrief } from './common.js';

export const write: Stage = {
  status: 'writing',
  async work(run) {
    const { task } = run;
    const from = madeFrom(required(task, slots.outline), required(task, slots.evidence));
    await inParallel(unwrittenSections(task), async (section) => {
      const purpose = `Writing “${section.heading}”`;
      const content = await run.ask(writer, sectionBrief(task, section), purpose);
      run.save({ slot: slots.section(section.id), content, by: 'write', from });
    });
    return `Wrote ${count(required(task, slots.outline).content.sections.length, 'section')}`;
  },
};
