import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { stagesOf, stepsOf } from './pipeline-steps';

function states(changes: Partial<Task>, called: string[] = [], wasAtGate = false): string {
  const byStage = Object.fromEntries(called.map((stage) => [stage, { calls: 1 }]));
  const task = { status: 'pending', stage: null, approval: null, error: null, usage: { byStage } };
  const steps = stepsOf(
    ['research', 'write', 'review'],
    { ...task, ...changes } as Task,
    wasAtGate,
  );
  return steps.map(({ state }) => state).join(' ');
}

const gate = (kind: string): Partial<Task> => ({
  status: 'awaiting_approval',
  approval: { id: 'g', kind, note: null, blocker: null },
});

describe('The steps of the diagram', () => {
  it('are all ahead until the task begins, and all done once it is published', () => {
    expect(states({})).toBe('ahead ahead ahead ahead ahead');
    expect(states({ status: 'done' })).toBe('done done done done done');
  });

  it('go back to writing for a rewrite', () => {
    expect(states({ status: 'writing', stage: 'rewrite' }, ['research', 'write', 'review'])).toBe(
      'done running ahead ahead ahead',
    );
  });

  it('are one for each kind of role, with a review even where no role reviews', () => {
    const stages = (...kinds: Task['roles'][number]['kind'][]): string =>
      stagesOf(kinds.map((kind) => ({ kind }))).join(' ');
    expect(stages('research', 'write', 'review', 'review')).toBe('research write review');
    expect(stages('write', 'transform', 'publish')).toBe('write transform review publish');
  });

  it('put a lookup with research, or with the review once there is a draft', () => {
    const looking = { status: 'researching', stage: 'lookup' };
    expect(states(looking)).toBe('running ahead ahead ahead ahead');
    const article = {} as Task['article'];
    expect(states({ ...looking, article })).toBe('done done running ahead ahead');
  });

  it('wait where the gate is, or for the budget where the calls stopped', () => {
    expect(states(gate('publish'))).toBe('done done done waiting ahead');
    expect(states(gate('review_escalation'))).toBe('done done waiting ahead ahead');
    expect(states(gate('budget'), ['research', 'write'])).toBe('done waiting ahead ahead ahead');
  });

  it('are at the delivery while it is scheduled, held or failed', () => {
    const error = { code: 'delivery_failed', message: 'No', stage: null };

    expect(states({ status: 'scheduled' })).toBe('done done done done scheduled');
    expect(states(gate('manual_delivery'))).toBe('done done done done waiting');
    expect(states({ status: 'failed', error })).toBe('done done done done failed');
  });

  it('show where it failed, and where it was rejected', () => {
    const error = { code: 'model_failed', message: 'No', stage: 'write' };

    expect(states({ status: 'failed', error })).toBe('done failed ahead ahead ahead');
    expect(states({ status: 'blocked' }, ['review'], true)).toBe('done done done stopped ahead');
  });
});
