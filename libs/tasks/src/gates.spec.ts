import { describe, expect, it } from '@jest/globals';
import { openGate, PUBLISH, StaleInput, standingApproval, statusEvent, type Action } from '#tasks';
import {
  admin,
  answered,
  approved,
  asked,
  atGate,
  cancelled,
  command,
  gateOver,
  rendered,
  saved,
  started,
  taskAfter,
  type Move,
} from '../../../test/support/task-moves.js';

describe('A gate', () => {
  const ready = taskAfter(started, rendered);
  const gate = gateOver(ready);

  it('parks the task when it opens', () => {
    expect(openGate(ready, gate)).toEqual([
      { type: 'human/approval_requested', data: gate },
      statusEvent('awaiting_approval'),
    ]);
  });

  it('does not open beside another, or over a replaced revision', () => {
    expect(() => openGate(taskAfter(...atGate), gate)).toThrow('already has an open gate');
    expect(() => openGate(taskAfter(started, rendered, rendered), gate)).toThrow(StaleInput);
  });

  it.each<[string, Action, string]>([
    [PUBLISH, 'approve', 'delivering'],
    [PUBLISH, 'reject', 'blocked'],
    [PUBLISH, 'request_changes', 'pending'],
    ['review_escalation', 'approve', 'pending'],
    ['review_escalation', 'reject', 'blocked'],
    ['review_escalation', 'request_changes', 'pending'],
  ])('of kind %s, on %s, leaves the task %s', (kind, action, status) => {
    const data = { approvalId: 'g1', action, comment: 'Because' };
    const [past, answer] = [
      [started, rendered, asked(kind)],
      command({ type: 'Approve', data: { ...data, by: admin } }),
    ];

    expect(answer(taskAfter(...past))).toEqual([
      { type: 'human/approval_resolved', data },
      statusEvent(status),
    ]);
    expect(taskAfter(...past, answer)).toMatchObject({
      gate: null,
      decisions: [{ ...data, kind }],
    });
  });

  it('takes no answer meant for an earlier gate, or for a revision since replaced', () => {
    const second = taskAfter(...atGate, answered('request_changes'), asked(PUBLISH, 'g2'));

    expect(() => answered('approve', 'g1')(second)).toThrow('not open');
    expect(() => answered('approve')(taskAfter(...atGate, rendered))).toThrow('not open');
  });
});

describe('An approval', () => {
  it('stands for its own kind of gate, whatever else is saved', () => {
    const task = taskAfter(...approved, saved({ key: 'notes' }, 'Unrelated'));

    expect(standingApproval(task, PUBLISH)).toMatchObject({ approvalId: 'g1' });
    expect(standingApproval(task, 'outline')).toBeUndefined();
  });

  it.each<[string, Move[]]>([
    ['a new revision, even an equal one', [rendered]],
    ['a later decision', [asked(PUBLISH, 'g2'), answered('request_changes', 'g2')]],
    ['a cancellation', [cancelled]],
  ])('is voided by %s', (_, later) => {
    expect(standingApproval(taskAfter(...approved, ...later), PUBLISH)).toBeUndefined();
  });
});
