import { holdsAny, type Person } from '#access';
import type { NoticeSettings } from '#config';
import { cutTo } from '#text';
import type { Outcome } from './outcomes.js';
import type { News, Story, Wait } from './story.js';

export interface Awaited {
  readonly role: Wait['role'];
  /** Null if any approver will do. Empty if nobody whom it names can act: that takes an administrator. */
  readonly people: readonly { readonly actor: string; readonly name: string }[] | null;
}

/** All that may leave about one piece of news. A null text has been withheld. */
export type Report = {
  readonly at: string;
  readonly task: { readonly id: string; readonly title: string | null; readonly url: string };
  readonly deliveries: readonly Outcome[];
} & (
  | {
      readonly kind: 'waiting';
      readonly approval: {
        readonly id: string;
        readonly kind: string;
        readonly channel: string | null;
      };
      readonly openComments: number;
      readonly waitsFor: Awaited;
    }
  | {
      readonly kind: 'failed';
      readonly error: { code: string | null; stage: string | null; message: string | null };
    }
  | { readonly kind: 'published' | 'drafted' }
);

export interface Audience {
  readonly site: string;
  readonly titles: NoticeSettings['titles'];
  readonly people: readonly Person[];
}

const MAX_TEXT = 500;

/** Whoever reads a chat need not be someone who may open the task. */
function mayQuote({ offered }: Story, { kind }: News, titles: Audience['titles']): boolean {
  if (titles === 'published') return kind === 'published';
  return titles === 'always' || (titles === 'offered' && offered);
}

export function reportOf(
  { taskId, story, news }: { taskId: string; story: Story; news: News },
  isConfidential: boolean,
  { site, titles, people }: Audience,
): Report {
  const isOpen = !isConfidential && mayQuote(story, news, titles);
  const quoted = (text: string | undefined): string | null =>
    isOpen && text !== undefined ? cutTo(text, MAX_TEXT) : null;
  const task = { id: taskId, title: quoted(story.title), url: `${site}/tasks/${taskId}` };
  // A post's address is often made from its title.
  const deliveries = news.deliveries.map((one) => (isOpen ? one : { ...one, url: null }));
  const about = { at: news.at, task, deliveries };
  if (news.kind === 'waiting') {
    const { approvalId: id, gate: kind, channel, openComments } = news.wait;
    const waitsFor = awaited(news.wait, people);
    return { ...about, kind: news.kind, approval: { id, kind, channel }, openComments, waitsFor };
  }
  if (news.kind === 'failed') {
    const { code = null, stage = null, message } = news.failure ?? {};
    return { ...about, kind: news.kind, error: { code, stage, message: quoted(message) } };
  }
  return { ...about, kind: news.kind };
}

function awaited({ role, actors }: Wait, everyone: readonly Person[]): Awaited {
  if (!actors) return { role, people: null };
  const people = everyone
    .filter(
      ({ actor, disabled, roles }) =>
        actors.includes(actor) && !disabled && holdsAny(roles, [role]),
    )
    .map(({ actor, name }) => ({ actor, name }));
  return { role, people };
}
