import { describe, expect, it } from '@jest/globals';
import { Refusal, type RefusalKind } from '#errors';
import { DeciderSpecification } from '#event-log';
import { isRunnable, statusEvent, taskDecider, type TaskCommand, type TaskEvent } from '#tasks';
import { hashValue } from '#text';
import {
  admin,
  answered,
  approved,
  atGate,
  bounced,
  cancellation,
  cancelled,
  command,
  creation,
  history,
  intended,
  received,
  started,
  taskAfter,
  type Move,
} from '../../../test/support/task-moves.js';
import { ALONE } from './signoff/rule.js';

const given = DeciderSpecification.for<TaskCommand, TaskEvent, ReturnType<typeof taskAfter>>(
  taskDecider,
);
const refusal =
  (kind: RefusalKind, words: string) =>
  (error: Error): boolean =>
    error instanceof Refusal && error.kind === kind && error.message.includes(words);

// Emmett's own `then` ignores order and extra fields.
const outcome = (past: Move[], next: TaskCommand): TaskEvent[] =>
  taskDecider.decide(next, taskAfter(...past));

const waiting = command(creation(null));
const failed: Move = () => statusEvent('failed');
const start: TaskCommand = { type: 'StartTask', data: { pin: 'pin-2', rule: ALONE } };
const retry = (pin: string | null): TaskCommand => ({ type: 'RetryTask', data: { pin } });
const approve: TaskCommand = {
  type: 'Approve',
  data: { approvalId: 'g1', action: 'approve', by: admin },
};

describe('The task decider', () => {
  it('creates a task, saves its inputs, and only then starts it', () => {
    const inputs = [{ slot: { key: 'source:1' }, content: 'Tides' }];
    const create: TaskCommand = { type: 'CreateTask', data: { ...creation('pin-1').data, inputs } };

    expect(outcome([], create)).toEqual([
      {
        type: 'task/created',
        data: {
          brief: 'The harbour',
          target: 'article',
          options: {},
          tokenBudget: null,
          forkedFrom: null,
        },
      },
      {
        type: 'artifact/saved',
        data: {
          key: 'source:1',
          revision: 1,
          hash: hashValue('Tides'),
          author: 'mei',
          from: [],
          content: 'Tides',
        },
      },
      { type: 'task/started', data: { pin: 'pin-1' } },
    ]);
  });

  it('leaves a task without a pin waiting until it is started', () => {
    expect(outcome([waiting], start)).toEqual([{ type: 'task/started', data: { pin: 'pin-2' } }]);
    expect([taskAfter(waiting), taskAfter(waiting, command(start))].map(isRunnable)).toEqual([
      false,
      true,
    ]);
  });

  it.each<[string, Move[]]>([
    ['waiting', [waiting]],
    ['at a gate', atGate],
    ['failed', [started, failed]],
    ['approved, with nothing sent', approved],
    ['approved, with its delivery known to have failed', [...approved, intended, () => bounced()]],
  ])('cancels a task that is %s', (_, past) => {
    expect(outcome(past, cancellation)).toEqual([statusEvent('cancelled')]);
  });

  it('refuses to cancel while an earlier attempt to deliver has no outcome', () => {
    const past = [...approved, intended, intended, () => bounced()];

    expect(() => outcome(past, cancellation)).toThrow('Publishing has begun');
  });

  it('takes a second cancellation as done', () => {
    expect(outcome([started, cancelled], cancellation)).toEqual([]);
  });

  it.each<[string, Move[], string | null, string, string]>([
    ['under its own pin', [started], null, 'pin-1', 'pending'],
    ['under a new pin', [started], 'pin-2', 'pin-2', 'pending'],
    ['straight to delivery, once approved', approved, null, 'pin-1', 'delivering'],
  ])('retries a failed task %s', (_, past, newPin, pin, status) => {
    expect(outcome([...past, failed], retry(newPin))).toEqual([
      { type: 'task/retried', data: { pin } },
      statusEvent(status),
    ]);
  });

  it('does not give a retried task back to its old runner', () => {
    const claimed: Move = () => ({ type: 'task/claimed', data: { claim: 'old' } });

    expect(taskAfter(started, claimed).claim).toBe('old');
    expect(taskAfter(started, claimed, failed, command(retry(null))).claim).toBeNull();
  });

  it.each([start, approve, cancellation, retry(null)])('finds no task for $type', (next) => {
    given([]).when(next).thenThrows(refusal('not_found', 'no such task'));
  });

  it.each<[string, Move[], TaskCommand, string]>([
    ['a second creation', [started], creation(null), 'already exists'],
    ['a second start', [started], start, 'already started'],
    ['starting once cancelled', [waiting, cancelled], start, 'cancelled cannot be started'],
    [
      'cancelling once rejected',
      [...atGate, answered('reject')],
      cancellation,
      'blocked cannot be',
    ],
    ['cancelling in mid-delivery', [...approved, intended], cancellation, 'Publishing has begun'],
    [
      'cancelling once a channel has it',
      [...approved, intended, () => received(), failed],
      cancellation,
      'Publishing has begun',
    ],
    ['retrying what has not failed', atGate, retry(null), 'awaiting_approval cannot be retried'],
    ['approving with no gate', [started], approve, 'not open'],
    ['approving twice', approved, approve, 'not open. The task is delivering'],
    [
      'approving once cancelled',
      [...atGate, cancelled],
      approve,
      'not open. The task is cancelled',
    ],
  ])('refuses %s', (_, past, next, words) => {
    given(history(...past))
      .when(next)
      .thenThrows(refusal('conflict', words));
  });
});
