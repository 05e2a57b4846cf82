import type { Stage } from '#engine';
import { madeFrom, publication, required } from '#tasks';
import { publisher } from '../agents/publisher/publisher.js';
import { assemble } from '../article/assemble.js';
import { roundNumber } from '../route.js';
import type { Scenario } from '../scenario.js';
import { slots, writtenSections } from '../slots.js';

/** Plans the publication and renders its bytes. Only an approval sends them anywhere. */
export const plan: Stage = {
  status: 'publishing',
  async work(run) {
    const { task } = run;
    const outline = required(task, slots.outline);
    const sections = writtenSections(task);
    const texts = sections.map(({ text }) => text);
    const listing = await run.ask(
      publisher,
      {
        assignment: required(task, slots.assignment).content,
        title: outline.content.title,
        headings: sections.map(({ heading }) => heading),
        opening: texts[0]?.content ?? '',
        comments: task.decisions.flatMap(({ action, comment }) =>
          action === 'request_changes' && comment ? comment : [],
        ),
      },
      'Choosing the title and the summary',
    );

    const from = madeFrom(outline, ...texts);
    const content = { ...listing, round: roundNumber(task) };
    const planned = run.save({ slot: slots.plan, content, by: 'publish', from });
    const { markdown } = assemble(run.task, listing.title, run.usedExtractive);
    const { channels } = run.scenario as Scenario;
    run.save({
      slot: publication,
      content: { renditions: channels.map((channel) => ({ channel, parts: [markdown] })) },
      by: 'publish',
      from: [...from, ...madeFrom(planned)],
    });
    return `Planned “${listing.title}” for the ${channels.join(' and ')} channel`;
  },
};
