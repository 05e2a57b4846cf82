import type { Channel, Plan, PlanEdit } from '#sdk';

export type Choice = NonNullable<Plan['channels']>[number];
export type Figure = Plan['images'][number];

/** A plan as its inputs hold it. An empty text leaves the thing to the agent, or undone. */
export interface Fields {
  readonly version: number;
  readonly channels: readonly Choice[];
  readonly title: string;
  readonly summary: string;
  /** In the viewer's zone, as a `datetime-local` input has it. */
  readonly at: string;
  readonly cover: string | null;
  readonly images: readonly Figure[];
}

export interface PlanForm {
  readonly plan: Plan;
  readonly fields: Fields;
  /** Those that are set up on the server. */
  readonly channels: readonly Channel[];
  readonly change: (changes: (now: Fields) => Partial<Fields>) => void;
}

function localTime(iso: string): string {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const fieldsOf = (plan: Plan): Fields => ({
  version: plan.revision,
  channels: plan.channels ?? plan.usual.map((channel) => ({ channel })),
  title: plan.title ?? '',
  summary: plan.summary ?? '',
  at: plan.at ? localTime(plan.at) : '',
  cover: plan.cover,
  images: plan.images,
});

/** As the server keeps and counts it. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Only what has changed, so that the rest still follows the scenario, and a past time is no fault. */
export function editOf({ channels, title, summary, at, cover, images }: Partial<Fields>): PlanEdit {
  const given = (text: string | undefined): string | null | undefined =>
    text === undefined ? undefined : oneLine(text) || null;
  return {
    channels: channels?.map((choice) => ({ ...choice, title: given(choice.title) ?? undefined })),
    title: given(title),
    summary: given(summary),
    at: at ? new Date(at).toISOString() : given(at),
    cover,
    images: images && [...images],
  };
}

export const chosenOf = ({ fields, channels }: Pick<PlanForm, 'fields' | 'channels'>): Channel[] =>
  channels.filter(({ name }) => fields.channels.some(({ channel }) => channel === name));

/** What an upload takes. */
const ANY: Room = {
  types: ['image/png', 'image/jpeg', 'image/gif', 'image/webp'],
  bytes: 5_000_000,
};

export interface Room {
  readonly types: readonly string[];
  readonly bytes: number;
}

/** What every one of the channels takes. */
export const roomIn = (channels: readonly Channel[], use: 'cover' | 'inline'): Room => ({
  types: ANY.types.filter((type) =>
    channels.every(({ limits }) => limits.imageTypes?.includes(type) ?? true),
  ),
  bytes: Math.min(
    ANY.bytes,
    ...channels.flatMap(({ limits }) => (use === 'inline' ? (limits.inlineImageBytes ?? []) : [])),
  ),
});

export const fits = (type: string, bytes: number, room: Room): boolean =>
  room.types.includes(type) && bytes <= room.bytes;
