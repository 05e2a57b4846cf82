import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '#errors';
import {
  Action,
  dueDeliveries,
  foldTask,
  hasEnded,
  intendDelivery,
  isRunnable,
  latest,
} from '#tasks';
import { needsNoPerson, publication, PUBLISH, statusEvent, type TaskEvent } from '#tasks';
import {
  answered,
  asked,
  bounced,
  cancelled,
  command,
  creation,
  received,
  rendered,
  type Move,
} from '../../../test/support/task-moves.js';
import { ALONE } from './signoff/rule.js';

const byRunner =
  (move: Move): Move =>
  (task) =>
    isRunnable(task) ? move(task) : [];

const ask = (kind: string): Move =>
  byRunner((task) => {
    if (task.status === 'delivering') return [];
    return latest(task, publication) ? asked(kind, `g${task.version}`)(task) : rendered(task);
  });

// Not held back by the status, so that only the approval stands between it and a channel.
const deliver =
  (outcome: typeof received): Move =>
  (task) => {
    const [due, ...others] = dueDeliveries(task) ?? [];
    if (!due || !needsNoPerson(due)) return [];
    const result = outcome({ approvalId: due.approvalId, channel: due.channel });
    const done = outcome === received && others.length === 0;
    return [intendDelivery(task, due), result, ...(done ? [statusEvent('done')] : [])];
  };

const answer =
  (action: Action): Move =>
  (task) =>
    answered(action, task.gate?.approvalId)(task);

const moves: Record<string, Move> = {
  create: command(creation('pin-1')),
  start: command({ type: 'StartTask', data: { pin: 'pin-1', rule: ALONE } }),
  retry: command({ type: 'RetryTask', data: { pin: null } }),
  cancel: cancelled,
  ...Object.fromEntries(Action.options.map((action) => [action, answer(action)])),
  approveAnother: answered('approve', 'another'),
  render: byRunner(rendered),
  askToPublish: ask(PUBLISH),
  escalate: ask('review_escalation'),
  fail: byRunner(() => statusEvent('failed')),
  deliver: deliver(received),
  bounce: deliver(bounced),
};

// Leaning towards progress, or few tasks would live to see a delivery.
const moveName = fc.oneof(
  fc.constantFrom(...Object.keys(moves)),
  fc.constantFrom('start', 'askToPublish', 'approve', 'deliver'),
);

function play(names: string[]): TaskEvent[] {
  const events = [command(creation(null))(foldTask([]))].flat();
  for (const name of names) {
    try {
      events.push(...[moves[name]?.(foldTask(events)) ?? []].flat());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return events;
}

const histories = fc
  .sample(fc.array(moveName, { minLength: 10, maxLength: 50, size: 'max' }), {
    seed: 20_260_304,
    numRuns: 1000,
  })
  .map(play);

const isEnd = ({ type, data }: TaskEvent): boolean =>
  type === 'task/status' && hasEnded(data.status);

/** Read from the events alone, to be independent of the fold. */
function approvalInForce(events: TaskEvent[]): string | undefined {
  let [asking, inForce]: (string | undefined)[] = [];
  for (const { type, data } of events) {
    if (type === 'human/approval_requested') asking = data.kind;
    if (type === 'human/approval_resolved' && asking === PUBLISH) {
      inForce = data.action === 'approve' ? data.approvalId : undefined;
    }
    if (type === 'artifact/saved' || (type === 'task/status' && data.status === 'cancelled')) {
      inForce = undefined;
    }
  }
  return inForce;
}

describe('Under random commands, a task', () => {
  it('reaches every status of the lifecycle', () => {
    expect(new Set(histories.map((events) => foldTask(events).status))).toEqual(
      new Set([
        'pending',
        'awaiting_approval',
        'delivering',
        'done',
        'blocked',
        'failed',
        'cancelled',
      ]),
    );
  });

  it('has at most one gate open, and each is answered at most once', () => {
    for (const events of histories) {
      const trail = events.flatMap(({ type, data }) => {
        if (type === 'human/approval_requested') return `ask ${data.approvalId};`;
        return type === 'human/approval_resolved' ? `answer ${data.approvalId};` : [];
      });
      expect(trail.join('')).toMatch(/^(ask (\w+);answer \2;)*(ask \w+;)?$/);
      const { gate, status } = foldTask(events);
      expect(gate !== null).toBe(status === 'awaiting_approval');
    }
  });

  it('has nothing after its end', () => {
    for (const events of histories.filter((candidate) => candidate.some(isEnd))) {
      expect(events.slice(events.findIndex(isEnd) + 1)).toEqual([]);
    }
  });

  it('never has a delivery due without a standing approval', () => {
    const moments = histories.flatMap((events) => events.map((_, i) => events.slice(0, i + 1)));
    const unapproved = moments.find((events) =>
      dueDeliveries(foldTask(events))?.some(
        ({ approvalId }) => approvalId !== approvalInForce(events),
      ),
    );
    expect(unapproved).toBeUndefined();
  });
});
