import type { Outlet } from '#engine';
import { Refusal } from '#errors';
import { latest, picture, type Edit, type Task } from '#tasks';
import { slots } from '../slots.js';
import { arrangementOf, type Arrangement, type Choice, type PlanEdit } from './arrangement.js';

/** A request, with what it is held against. */
export interface Planning {
  readonly changes: PlanEdit;
  /** The channels that are set up, and that the task's scenario now allows. */
  readonly outlets: readonly Outlet[];
  readonly now: Date;
}

export function editPlan(task: Task, { changes, outlets, now }: Planning): Edit {
  const { revision, ...fields } = changes;
  const present = latest(task, slots.arrangement)?.revision ?? 0;
  if (revision !== undefined && revision !== present) {
    throw new Refusal('conflict', `Someone has changed the plan. It is at revision ${present}.`);
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const content: Arrangement = { ...arrangementOf(task), ...Object.fromEntries(given) };
  const faults = [
    ...(content.channels ?? []).flatMap((choice) => choiceFaults(choice, outlets)),
    ...pictureFaults(task, fields),
    ...(fields.at && Date.parse(fields.at) <= now.getTime() ? ['at: that time has passed'] : []),
  ];
  if (faults.length > 0) throw new Refusal('invalid', faults.join('; '));
  const at = content.at && new Date(content.at).toISOString();
  return {
    summary: `Changed the plan: ${given.map(([name]) => name).join(', ') || 'nothing'}`,
    changes: [{ slot: slots.arrangement, content: { ...content, at } }],
  };
}

function choiceFaults({ channel, format, draft }: Choice, outlets: readonly Outlet[]): string[] {
  const outlet = outlets.find(({ name }) => name === channel);
  if (!outlet) {
    const names = outlets.map(({ name }) => name).join(', ');
    return [
      `channels: ${channel} is not among those that are set up and in the scenario: ${names}`,
    ];
  }
  return [
    ...(format && !outlet.formats.includes(format)
      ? [`channels: ${channel} takes only ${outlet.formats.join(' or ')}`]
      : []),
    ...(draft && !outlet.drafts ? [`channels: ${channel} has no drafts`] : []),
  ];
}

function pictureFaults(task: Task, { cover, images = [] }: Partial<PlanEdit>): string[] {
  const sections = latest(task, slots.outline)?.content.sections ?? [];
  const unknown = (field: string, name: string): string[] =>
    latest(task, picture(name)) ? [] : [`${field}: the task has no such picture. Upload it first`];
  return [
    ...(cover ? unknown('cover', cover) : []),
    ...images.flatMap(({ name, sectionId }, at) => [
      ...unknown(`images.${at}.name`, name),
      ...(sections.some(({ id }) => id === sectionId)
        ? []
        : [`images.${at}.sectionId: the task has no such section`]),
    ]),
  ];
}
