import { describe, expect, it } from '@jest/globals';
import { dueDeliveries, intendDelivery, openGate, StaleInput } from '#tasks';
import {
  answered,
  approved,
  asked,
  atGate,
  bounced,
  cancelled,
  gateOver,
  intended,
  received,
  rendered,
  started,
  taskAfter,
  type Move,
} from '../../../../test/support/task-moves.js';

const file = {
  approvalId: 'g1',
  channel: 'file',
  rendition: { parts: ['# Harbour', '\n'] },
  attempts: 0,
};
const blog = { approvalId: 'g1', channel: 'blog', rendition: { parts: ['Harbour'] }, attempts: 0 };
const askedOverNothing: Move = (task) => openGate(task, { ...gateOver(task), covers: [] });

describe('A delivery', () => {
  it('is due on each channel, with the approved text', () => {
    expect(dueDeliveries(taskAfter(...approved))).toMatchObject([file, blog]);
    expect(intendDelivery(taskAfter(...approved), file)).toEqual(intended());
  });

  it('stays due, as a further attempt, until its channel confirms it', () => {
    expect(dueDeliveries(taskAfter(...approved, intended))).toMatchObject([
      { ...file, attempts: 1 },
      blog,
    ]);
    expect(
      dueDeliveries(taskAfter(...approved, intended, () => bounced(), intended)),
    ).toMatchObject([{ ...file, attempts: 2 }, blog]);
  });

  it('is not made again once confirmed', () => {
    const task = taskAfter(...approved, intended, () => received());

    expect(dueDeliveries(task)).toMatchObject([blog]);
    expect(() => intendDelivery(task, file)).toThrow(StaleInput);
  });

  it.each<[string, Move[]]>([
    ['before the decision', atGate],
    ['after a rejection', [...atGate, answered('reject')]],
    ['after an edit', [...approved, rendered]],
    ['after a cancellation', [...approved, cancelled]],
    [
      'on approval at another kind of gate',
      [started, rendered, asked('outline'), answered('approve')],
    ],
    [
      'on an approval that does not cover the bytes',
      [started, rendered, askedOverNothing, answered('approve')],
    ],
  ])('cannot begin %s', (_, past) => {
    expect(dueDeliveries(taskAfter(...past))).toBeNull();
    expect(() => intendDelivery(taskAfter(...past), file)).toThrow(StaleInput);
  });
});
