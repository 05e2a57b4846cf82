import type { Stage } from '#engine';
import { madeFrom, required } from '#tasks';
import { outliner } from '../agents/outliner/outliner.js';
import { slots, sourcesOf } from '../slots.js';
import { count, titlesOf } from './common.js';

export const outline: Stage = {
  status: 'outlining',
  async work(run) {
    const assignment = required(run.task, slots.assignment);
    const evidence = required(run.task, slots.evidence);
    const sourceTitles = titlesOf(sourcesOf(run.task));
    const proposal = await run.ask(
      outliner,
      { assignment: assignment.content, evidence: evidence.content, sourceTitles },
      'Outlining the article',
    );

    // A section's share of the length is its share of the evidence.
    const total = proposal.sections.flatMap((section) => section.evidence).length;
    const sections = proposal.sections.map(({ heading, evidence: ids }, index) => ({
      id: `s${index + 1}`,
      heading,
      evidence: [...new Set(ids)],
      length: Math.ceil((assignment.content.targetLength * ids.length) / total / 10) * 10,
    }));
    const content = { title: proposal.title, sections };
    run.save({ slot: slots.outline, content, by: 'outline', from: madeFrom(assignment, evidence) });
    return `Outlined “${content.title}” in ${count(sections.length, 'section')}`;
  },
};
