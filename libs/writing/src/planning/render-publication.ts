import type { Outlet } from '#engine';
import { toPost } from '#manuscript';
import { breaches } from '#publishing';
import { picture, required, type Post, type Publication, type Rendition, type Task } from '#tasks';
import { articleFor } from '../article/assemble.js';
import { renderMarkdown } from '../article/render.js';
import { contentOf } from '../exchange/manuscript-of.js';
import type { Scenario } from '../scenario.js';
import { writtenSections, type Plan } from '../slots.js';
import { shortened } from '../wording.js';
import { arrangementOf, choicesOf, type Choice } from './arrangement.js';
import { wordingFaults } from './wording-faults.js';

interface Setting {
  readonly scenario: Scenario;
  readonly outlets: readonly Outlet[];
  readonly plan: Plan;
  readonly extractive: boolean;
}

/** The bytes for each channel of the plan, and whatever keeps them from being approved. */
export function renderPublication(task: Task, setting: Setting): Publication {
  const { at, images } = arrangementOf(task);
  const sections = new Set(writtenSections(task).map(({ id }) => id));
  const problems = [
    ...wordingFaults(task, setting.scenario),
    ...images.flatMap(({ sectionId }, index) =>
      sections.has(sectionId) ? [] : `Picture ${index + 1} is in a section that is gone. Move it.`,
    ),
  ];
  const renditions = choicesOf(task, setting.scenario).map((choice) => {
    const outlet = setting.outlets.find(({ name }) => name === choice.channel);
    const rendition = render(task, choice, outlet ?? { name: '', formats: ['markdown'] }, setting);
    problems.push(
      ...(outlet
        ? breaches(outlet, rendition, (name) => required(task, picture(name)).content)
        : [`${choice.channel}: it is not set up on this server. Take it out of the plan.`]),
    );
    if (outlet && isOutOfReach(outlet, rendition.replaces)) {
      problems.push(
        `${choice.channel}: the earlier post was confirmed by hand, and cannot be updated from here. ` +
          'Correct it there and take the channel out of the plan, or ask for a new post.',
      );
    }
    return rendition;
  });
  return { renditions, ...(at && { at }), ...(problems.length > 0 && { problems }) };
}

function render(task: Task, choice: Choice, outlet: Outlet, setting: Setting): Rendition {
  const { cover, images, summary: own } = arrangementOf(task);
  const { destination, drafts, limits, html = 'page' } = outlet;
  const { channel, format = outlet.formats[0], title = setting.plan.title } = choice;
  const draft = drafts !== undefined && (choice.draft ?? drafts === 'by_default');
  // A person's words are never cut. They are told instead.
  const summary = own ?? shortened(setting.plan.summary, limits?.summary ?? Infinity);
  const article = articleFor(task, { title, extractive: setting.extractive });
  const text =
    format === 'html'
      ? toPost(contentOf(article, { summary, isDraft: false }), html)
      : renderMarkdown(article);
  const replaces = choice.asNew ? undefined : earlierPost(task, outlet, draft);
  return {
    channel,
    parts: [text],
    format,
    title,
    summary,
    ...(destination && { destination }),
    ...(draft && { draft }),
    ...(cover && { cover }),
    ...(images.length > 0 && { images: images.map(({ name }) => name) }),
    ...(replaces && { replaces }),
  };
}

const siteOf = ({ destination = '' }: Pick<Outlet, 'destination'>): string =>
  destination.replace(/#.*/, '');

function earlierPost(task: Task, outlet: Outlet, draft: boolean): Post | undefined {
  const post = task.earlier.find(
    (one) => one.channel === outlet.name && siteOf(one) === siteOf(outlet),
  );
  // To change a post that is public is to publish, which a draft must not do.
  return outlet.updates && (post?.draft || (outlet.updates === 'any' && !draft)) ? post : undefined;
}

/** A post that a person vouched for has no id, by which a channel with drafts would find it. */
const isOutOfReach = ({ drafts }: Outlet, post: Post | undefined): boolean =>
  drafts !== undefined && post !== undefined && !post.remoteId;
