import { describe, expect, it } from '@jest/globals';
import { admin, answered, approved, atGate, bounced } from '../../../../test/support/task-moves.js';
import { cancelled, command, intended, received } from '../../../../test/support/task-moves.js';
import { taskAfter, type Move } from '../../../../test/support/task-moves.js';
import { statusEvent } from '../events.js';
import { assertEditable } from '../revise.js';
import { approvedDeliveries, mayBePublished } from './due.js';
import { askAboutHeld, holdDeliveries } from './with-people.js';

const blog = { approvalId: 'g1', channel: 'blog' };
const hold: Move = (task) => holdDeliveries(task, 'g2', 'It was restored.');
const held = [...approved, () => received(), hold];
const found = (approvalId: string, location = 'example.org/1'): Move =>
  command({ type: 'Approve', data: { approvalId, action: 'approve', location, by: admin } });
const states = (...moves: Move[]): string[] | undefined =>
  approvedDeliveries(taskAfter(...moves))?.map(({ state }) => state);

describe('A delivery that is held', () => {
  it('waits at a gate, where the task can be neither edited nor cancelled', () => {
    const task = taskAfter(...approved, hold);

    expect(task).toMatchObject({ status: 'awaiting_approval', gate: { kind: 'delivery_unknown' } });
    expect(() => assertEditable(task)).toThrow('Publishing has begun');
    expect(() => cancelled(task)).toThrow('Publishing has begun');
    expect(() => answered('request_changes', 'g2')(task)).toThrow('approve to publish');
  });

  it("is sent, counted as published or given up, on a person's word", () => {
    expect(states(...held, answered('approve', 'g2'))).toEqual(['delivered', 'ready']);
    expect(states(...held, found('g2'))).toEqual(['delivered', 'delivered']);
    expect(states(...held, answered('reject', 'g2'))).toEqual(['delivered', 'skipped']);
  });

  it('is asked about a channel at a time', () => {
    const first = [...approved, hold, found('g2')];

    expect(states(...first)).toEqual(['delivered', 'unknown']);
    expect(taskAfter(...first, (task) => askAboutHeld(task, 'g3')).gate?.channel).toBe('blog');
  });

  it('gets no second receipt if a woken runner has logged one', () => {
    expect(found('g2')(taskAfter(...held, () => received(blog)))).toMatchObject([
      { type: 'human/approval_resolved' },
      { type: 'task/status' },
    ]);
  });

  it('needs a URL if it was published by hand', () => {
    const byHand: Move[] = [
      ...approved,
      () => ({ type: 'delivery/held', data: { ...blog, message: 'Paste it.', byHand: true } }),
      (task) => askAboutHeld(task, 'g2'),
    ];

    for (const answer of [answered('approve', 'g2'), found('g2', 'javascript:alert(1)')]) {
      expect(() => taskAfter(...byHand, answer)).toThrow('must be the http:// or https:// URL');
    }
    expect(states(...byHand, found('g2', 'https://example.org/1'))).toEqual(['ready', 'delivered']);
  });

  it('is only one that is approved and still due', () => {
    const both = [...approved, () => received(), () => received(blog)];
    for (const moves of [atGate, [...approved, cancelled], both]) {
      expect(hold(taskAfter(...moves))).toEqual([]);
    }
    expect(() => taskAfter(...atGate, found('g1'))).toThrow('location: only goes with');
  });
});

describe('A delivery that has failed', () => {
  const failed: Move[] = [
    ...approved,
    () => [intended(), bounced(), { type: 'delivery/intent', data: blog }, bounced(blog)],
    () => statusEvent('failed'),
  ];
  const retried = (channel?: string): Move =>
    command({ type: 'RetryTask', data: { pin: null, channel } });
  const skipped = (channel: string): Move =>
    command({ type: 'SkipDelivery', data: { channel, reason: 'Closed' } });

  it('is retried alone or with the others, or given up', () => {
    expect(states(...failed, retried('blog'))).toEqual(['failed', 'ready']);
    expect(states(...failed, retried())).toEqual(['ready', 'ready']);
    expect(states(...failed, skipped('file'))).toEqual(['skipped', 'failed']);
    for (const move of [retried('wiki'), skipped('wiki')]) {
      expect(() => taskAfter(...failed, move)).toThrow('no failed delivery');
    }
  });

  it('leaves the task open to change only if the text cannot be out', () => {
    const doubtful: Move = () => [
      intended(),
      { type: 'delivery/failed', data: { ...blog, channel: 'file', message: '', mayBeOut: true } },
    ];

    expect(mayBePublished(taskAfter(...failed))).toBe(false);
    expect(mayBePublished(taskAfter(...approved, doubtful, intended, () => bounced()))).toBe(true);
  });
});
