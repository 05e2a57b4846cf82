import { describe, expect, it } from '@jest/globals';
import { isTaskId, newTaskId } from '#tasks';

describe('A task id', () => {
  const keyed = { actor: 'mei', idempotencyKey: 'key' };

  it('repeats only for the same actor and key', () => {
    const callers = [
      keyed,
      { ...keyed, actor: 'ann' },
      { actor: 'meik', idempotencyKey: 'ey' },
      { actor: 'mei' },
      { actor: 'mei' },
    ];

    expect(newTaskId(keyed)).toBe(newTaskId({ ...keyed }));
    expect(new Set(callers.map(newTaskId)).size).toBe(callers.length);
  });

  it('cannot be mistaken for another stream or a path', () => {
    const id = newTaskId(keyed);
    expect([id, 'log', `../${id}`, `${id}\n`, ''].filter(isTaskId)).toEqual([id]);
  });
});
