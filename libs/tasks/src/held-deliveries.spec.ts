import { describe, expect, it } from '@jest/globals';
import { admin, answered, approved, atGate, cancelled } from '../../../test/support/task-moves.js';
import { command, received, taskAfter, type Move } from '../../../test/support/task-moves.js';
import { dueDeliveries, holdDeliveries } from './deliveries.js';
import { assertEditable } from './revise.js';

const hold: Move = (task) => holdDeliveries(task, 'g2', 'It was restored.');
const held = [...approved, () => received(), hold];
const found = (approvalId: string): Move =>
  command({
    type: 'Approve',
    data: { approvalId, action: 'approve', location: 'example.org/1', by: admin },
  });

describe('A delivery that is held', () => {
  it('waits at a gate, where the task can be neither edited nor cancelled', () => {
    const task = taskAfter(...approved, hold);

    expect(task).toMatchObject({ status: 'awaiting_approval', gate: { kind: 'delivery_unknown' } });
    expect(() => assertEditable(task)).toThrow('Publishing has begun');
    expect(() => cancelled(task)).toThrow('Publishing has begun');
    expect(() => answered('request_changes', 'g2')(task)).toThrow('approve to publish');
  });

  it('is sent under the first approval once a person says so', () => {
    const task = taskAfter(...held, answered('approve', 'g2'));

    expect(task.status).toBe('delivering');
    expect(dueDeliveries(task)).toMatchObject([{ approvalId: 'g1', channel: 'blog' }]);
  });

  it('is not sent once a person has found it', () => {
    expect(dueDeliveries(taskAfter(...held, found('g2')))).toEqual([]);
    expect(taskAfter(...held, answered('reject', 'g2')).status).toBe('blocked');
  });

  it('is only one that is approved and still due', () => {
    const blog: Move = () => received({ approvalId: 'g1', channel: 'blog' });
    for (const moves of [atGate, [...approved, cancelled], [...approved, () => received(), blog]]) {
      expect(hold(taskAfter(...moves))).toEqual([]);
    }
    expect(() => taskAfter(...atGate, found('g1'))).toThrow('location: only goes with');
  });
});
