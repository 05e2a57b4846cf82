import { z } from 'zod';
import { boundedText } from '#rest';
import { inheritedRevision, isPicture, latest, picture, type Slot, type Task } from '#tasks';
import type { Scenario } from '../scenario.js';
import { slots } from '../slots.js';
import { oneLine } from '../wording.js';

const MAX_IMAGES = 20;

const line = (most: number): z.ZodType<string> => boundedText(most).transform(oneLine);
const PictureName = z.string().min(1).max(100).describe('As its upload answered.');

const Choice = z.strictObject({
  channel: boundedText(100),
  format: z.enum(['markdown', 'html']).optional().describe("By default, the channel's first."),
  draft: z
    .boolean()
    .optional()
    .describe("Leave it among the channel's drafts. By default, only WeChat does."),
  title: line(200).optional().describe('For this channel alone.'),
  asNew: z.boolean().optional().describe('In a correction: leave the earlier post as it is.'),
});
export type Choice = z.infer<typeof Choice>;

/** What a person has asked of the publication. Null leaves a thing to the scenario or the agent. */
export const Arrangement = z.strictObject({
  channels: z
    .array(Choice)
    .min(1)
    .max(20)
    .refine(
      (all) => new Set(all.map(({ channel }) => channel)).size === all.length,
      'names a channel twice',
    )
    .nullable(),
  title: line(200).nullable(),
  summary: line(600).nullable(),
  at: z.iso
    .datetime({
      offset: true,
      error: 'must be a time with its zone, such as 2027-03-01T09:00:00+08:00',
    })
    .nullable()
    .describe('Nothing is sent before this time.'),
  cover: PictureName.nullable(),
  images: z
    .array(
      z.strictObject({
        name: PictureName,
        sectionId: z.string().min(1).max(100),
        position: z.enum(['start', 'end']).default('end').describe('Of that section.'),
        caption: z.string().max(300).transform(oneLine).default(''),
      }),
    )
    .max(MAX_IMAGES),
});
export type Arrangement = z.infer<typeof Arrangement>;

export const PlanEdit = Arrangement.partial()
  .extend({
    revision: z.int().min(0).optional().describe("If given, it must be the plan's present one."),
  })
  .meta({ id: 'PlanEdit' });
export type PlanEdit = z.infer<typeof PlanEdit>;

const UNARRANGED: Arrangement = {
  channels: null,
  title: null,
  summary: null,
  at: null,
  cover: null,
  images: [],
};

export const allowedChannels = ({ channels, otherChannels = [] }: Scenario): string[] => [
  ...new Set([...channels, ...otherChannels]),
];

const isInherited = (task: Task): boolean =>
  latest(task, slots.arrangement)?.revision === inheritedRevision(task, slots.arrangement);

/** A fork keeps its original's choices, but not its time, nor a summary of a text that may change. */
export function arrangementOf(task: Task): Arrangement {
  const saved = latest(task, slots.arrangement)?.content ?? UNARRANGED;
  if (!isInherited(task)) return saved;
  const channels = saved.channels?.map(({ asNew: _asNew, ...choice }) => choice) ?? null;
  return { ...saved, channels, at: null, summary: null };
}

export function unusedPictures(task: Task): Slot<unknown>[] {
  const { cover, images } = arrangementOf(task);
  const used = [cover ?? '', ...images.map(({ name }) => name)].map((name) => picture(name).key);
  return [...task.artifacts.keys()]
    .filter((key) => isPicture(key) && !used.includes(key))
    .map((key) => ({ key }));
}

/** A person's were checked when they chose them. A fork's may have left the scenario since. */
export function choicesOf(task: Task, scenario: Scenario): Choice[] {
  const allowed = allowedChannels(scenario);
  const chosen = (arrangementOf(task).channels ?? []).filter(
    ({ channel }) => !isInherited(task) || allowed.includes(channel),
  );
  return chosen.length > 0 ? chosen : scenario.channels.map((channel) => ({ channel }));
}
