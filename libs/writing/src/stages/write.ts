import { inParallel, takeTurn, type Stage } from '#engine';
import { freshness, madeFrom, required } from '#tasks';
import { playedBy } from '../agents/custom/custom.js';
import { writer } from '../agents/writer/writer.js';
import { currentSpec } from '../draft/current-spec.js';
import { sectionsToWrite } from '../draft/due.js';
import { sectionBrief, writeToLength } from '../draft/section-brief.js';
import { holdsLength } from '../lengths.js';
import { membersOf, type Scenario } from '../scenario.js';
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
    const scenario = run.scenario as Scenario;
    const agent = playedBy(writer, membersOf(scenario, 'write')[0] ?? { id: writer.role });
    await inParallel(due, async (section) => {
      const spec = currentSpec(run, task, section);
      await takeTurn();
      const brief = sectionBrief(task, scenario, section, run.room(agent));
      const { markdown, step } = await writeToLength(brief, strict, (askFor) => {
        const again = askFor === brief.length ? '' : ' again, to its length';
        return run.trace(agent, { ...brief, askFor }, `Writing ${named(section)}${again}`);
      });
      run.save({
        slot: slots.section(section.id),
        content: markdown,
        by: agent.role,
        step,
        from: madeFrom(spec),
      });
    });
    return `Wrote ${count(due.length, 'section')}`;
  },
};
