import type { Stage } from '#engine';
import { madeFrom, publication, required, revisionsOf, type Decision, type Task } from '#tasks';
import { stripMarkers } from '#text';
import { publisher } from '../agents/publisher/publisher.js';
import { isDrafted } from '../draft/authorship.js';
import { changeRequests, roundNumber } from '../draft/due.js';
import { isOutlineConfirmed } from '../outline/confirmation.js';
import { arrangementOf, choicesOf } from '../planning/arrangement.js';
import { renderPublication } from '../planning/render-publication.js';
import { seriousRules } from '../planning/wording-faults.js';
import type { Scenario } from '../scenario.js';
import { assignmentOf, existing, slots, writtenSections } from '../slots.js';
import { publishPlan } from '../tools/publish-plan.js';
import { shortened } from '../wording.js';

const OPENING_CHARACTERS = 700;

/** Plans the publication and renders its bytes. Only an approval sends them anywhere. */
export const plan: Stage = {
  status: 'publishing',
  async work(run) {
    const { task } = run;
    const scenario = run.scenario as Scenario;
    const { maxTitleLength } = scenario;
    const asked = arrangementOf(task);
    const channels = choicesOf(task, scenario).map(({ channel }) => channel);
    const rules = seriousRules(scenario);
    const [assignment, outline] = [assignmentOf(task), required(task, slots.outline)];
    const sections = writtenSections(task);
    const texts = sections.map(({ text }) => text);
    // A request made before a person changed the title is no licence to change it again.
    const comments = changeRequests(task)
      .filter((request) => titleAt(task, request) === outline.content.title)
      .flatMap(({ comment }) => comment ?? []);
    const keepsTitle = isDrafted(task) || (isOutlineConfirmed(task) && comments.length === 0);
    const optional = existing(task, [slots.lead, slots.frame, slots.arrangement]);
    const from = madeFrom(outline, required(task, slots.research), ...texts, ...optional);
    const round = roundNumber(task);
    const { output, step } = await run.trace(
      publisher,
      {
        assignment,
        title: outline.content.title,
        maxTitleLength: maxTitleLength[assignment.language],
        headings: sections.map(({ heading }) => heading),
        opening: shortened(stripMarkers(texts[0]?.content ?? ''), OPENING_CHARACTERS),
        comments: comments.slice(-5).map((comment) => shortened(comment, 300)),
        ...(rules.length > 0 && { rules }),
      },
      'Choosing the title and the summary',
    );

    const worded = await run.use(
      publishPlan,
      { ...output, ...(keepsTitle && { title: outline.content.title }), channels },
      'Planning the publication',
    );
    const [title, summary] = [asked.title ?? worded.title, asked.summary ?? worded.summary];
    const content = { title, summary, round };
    const planned = run.save({ slot: slots.plan, content, by: 'publish', step, from });
    const { outlets, usedExtractive: extractive } = run;
    run.save({
      slot: publication,
      content: renderPublication(run.task, { scenario, outlets, plan: content, extractive }),
      by: 'publish',
      from: [...from, ...madeFrom(planned)],
    });
    return `Planned “${title}” for the ${channels.join(' and ')} channel`;
  },
};

/** The outline's title when a decision was made. A gate covers the outline or a plan made from it. */
function titleAt(task: Task, { covers }: Decision): string | undefined {
  const seen = covers.flatMap((covered) =>
    covered.key === slots.plan.key
      ? (revisionsOf(task, slots.plan)[covered.revision - 1]?.from ?? [])
      : [covered],
  );
  const revision = seen.find(({ key }) => key === slots.outline.key)?.revision ?? 0;
  return revisionsOf(task, slots.outline)[revision - 1]?.content.title;
}
