import { describe, expect, it } from '@jest/globals';
import type { Person } from '#access';
import type { NoticeSettings } from '#config';
import type { Recorded } from '#event-log';
import {
  askAboutHeld,
  FOUR_EYES,
  holdDeliveries,
  SCHEDULED,
  statusEvent,
  type TaskEvent,
} from '#tasks';
import {
  answered,
  approved,
  asked,
  atGate,
  bounced,
  history,
  received,
} from '../../../../test/support/task-moves.js';
import type { Move } from '../../../../test/support/task-moves.js';
import { reportOf, type Report } from './report.js';
import { storyOf, type News, type Story } from './story.js';

const approvalId = 'g1';
const just =
  (event: TaskEvent): Move =>
  () =>
    event;
const ruled = just({
  type: 'task/ruled',
  data: { ...FOUR_EYES, needed: 2, approvers: ['li', 'bo', 'mei'] },
});
const submitted = just({ type: 'human/submitted', data: { approvalId } });
const voted = just({ type: 'human/voted', data: { approvalId } });

/** Mei does everything, but for Li's vote. */
const told = (...moves: Move[]): Story =>
  storyOf(
    history(...moves).map((event, i) => {
      const actor = event.type === 'human/voted' ? 'li' : 'mei';
      return { ...event, actor, seq: i + 1, ts: '' } as Recorded<TaskEvent>;
    }),
  );

function report(
  story: Story,
  titles: NoticeSettings['titles'],
  isConfidential = false,
  people: Person[] = [],
): Report {
  const news = [...story.news.values()].at(-1) as News;
  return reportOf({ taskId: 't', story, news }, isConfidential, { site: '', titles, people });
}

describe("a task's news", () => {
  it('is new when the draft passes to other people, and not at each vote', () => {
    const steps = [ruled, submitted, voted];
    const [author, approvers, remaining] = steps.map((_, i) => [
      ...told(...atGate, ...steps.slice(0, i + 1)).news,
    ]);
    const seq = approvers?.[0]?.[0];

    expect(author).toMatchObject([[(seq ?? 0) - 1, { wait: { role: 'author', actors: ['mei'] } }]]);
    expect(approvers).toMatchObject([[seq, { wait: { role: 'approver', actors: ['li', 'bo'] } }]]);
    expect(remaining).toMatchObject([[seq, { wait: { actors: ['bo'] } }]]);
  });

  it('has no wait that is over, and one for a gate of any kind', () => {
    const sentBack = [...atGate, answered('request_changes')];
    expect(told(...sentBack).news.size).toBe(0);
    expect([...told(...sentBack, asked('new_kind', 'g2')).news.values()]).toMatchObject([
      { wait: { approvalId: 'g2', gate: 'new_kind' } },
    ]);
  });

  const blog = { approvalId, channel: 'blog' };
  const arrived = (more: object): Move =>
    just({ ...received(), data: { ...received().data, ...more } } as TaskEvent);
  const skipped = just({ type: 'delivery/skipped', data: blog });
  const [done, failed] = [just(statusEvent('done')), just(statusEvent('failed'))];
  const endingWith = (more: object): Story => told(...approved, arrived(more), skipped, done);
  const standings = (...moves: Move[]): string[] =>
    [...told(...approved, ...moves).news.values()].map(({ kind, deliveries }) =>
      [kind, ...deliveries.map(({ state }) => state)].join(' '),
    );

  it('is a publication only once some channel has more than a draft', () => {
    const draft = arrived({ draft: true });

    expect(standings(just(statusEvent(SCHEDULED)))).toEqual([]);
    expect(standings(draft, skipped, done)).toEqual(['drafted draft skipped']);
    expect(standings(draft, arrived(blog), done)).toEqual(['published draft published']);
  });

  it('says how each channel stood at the time, also when the task failed or waits', () => {
    const byHand = just({ type: 'delivery/held', data: { ...blog, message: '', byHand: true } });

    expect(standings(arrived({}), just(bounced(blog)), failed, skipped, done)).toEqual([
      'failed published failed',
      'published published skipped',
    ]);
    expect(standings(just(bounced()), byHand, (task) => askAboutHeld(task, 'g2'))).toEqual([
      'waiting failed pending',
    ]);
  });

  it('asks the approvers about one channel whose outcome is unknown', () => {
    const story = told(...approved, arrived({}), (task) => holdDeliveries(task, 'g2', 'Imported'));

    expect(report(story, 'never')).toMatchObject({
      approval: { kind: 'delivery_unknown', channel: 'blog' },
      waitsFor: { role: 'approver' },
      deliveries: [{ state: 'published' }, { state: 'unknown' }],
    });
  });

  it.each([
    ['never', [false, false, false]],
    ['published', [false, false, true]],
    ['offered', [false, true, true]],
    ['always', [true, true, true]],
  ] as const)(
    'is quoted as far as "%s" allows, and never if it is confidential',
    (titles, quoted) => {
      const error = just({
        type: 'system/error',
        data: { code: 'x', message: 'Harbour', stage: null },
      });
      const stories = [
        told(...atGate.slice(0, 1), error, failed),
        told(...atGate),
        endingWith({ url: 'https://blog.example/harbour' }),
      ];
      const quotes = (isConfidential: boolean): boolean[] =>
        stories.map((story) =>
          /harbour/i.test(JSON.stringify(report(story, titles, isConfidential))),
        );
      expect([quotes(false), quotes(true)]).toEqual([quoted, [false, false, false]]);
    },
  );

  it('names only those who can still act', () => {
    const person = (actor: string, disabled: boolean): Person => ({
      actor,
      username: actor,
      name: actor,
      roles: ['approver'],
      disabled,
    });
    const people = [person('li', true), person('bo', false)];
    expect(report(told(...atGate, ruled, submitted), 'never', false, people)).toMatchObject({
      waitsFor: { people: [{ name: 'bo' }] },
    });
  });
});
