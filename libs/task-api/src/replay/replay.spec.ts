import { describe, expect, it } from '@jest/globals';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { parseOrRefuse } from '#errors';
import type { Recorded } from '#event-log';
import { forkPoint } from '../forks/fork-point.js';
import type { StreamEvent } from '../task-streams.js';
import { toolCalls } from '../views/tool-calls.js';
import { Point, upTo } from './point.js';
import { textDiff } from './text-diff.js';
import { timeSpent } from './time-spent.js';

/** Each entry is the second at which it happened, its type and its data. */
function stream(...entries: [number, StreamEvent['type'], object?][]): Recorded<StreamEvent>[] {
  return entries.map(([second, type, data = {}], index) => {
    const place = { id: index + 1, seq: index + 1, streamId: 't', actor: 'mei', commandId: 'c' };
    return { ...place, ts: new Date(second * 1000).toISOString(), type, data };
  }) as Recorded<StreamEvent>[];
}

describe('a point', () => {
  it.each([
    ['12', 12],
    [12, 12],
    ['2030-01-31T09:00:00.5Z', new Date('2030-01-31T09:00:00.500Z')],
    ['2030-01-31T09:00+08:00', new Date('2030-01-31T01:00:00Z')],
    ['2030-01-31T09:00:00 08:00', new Date('2030-01-31T01:00:00Z')],
  ])('can be given as %p', (given, point) => expect(Point.parse(given)).toEqual(point));

  it.each([0, -1, 1.5, '', '1e3', 'yesterday', '2030-01-31', '2030-02-30T09:00:00Z'])(
    'cannot be %p',
    (given) => expect(() => parseOrRefuse(Point, given)).toThrow(/must be a seq from 1, or/),
  );

  it('takes in every event of its moment, and none after a later one', () => {
    const events = stream(
      [1, 'task/created'],
      [2, 'task/started'],
      [2, 'task/claimed'],
      [5, 'stage/start'],
      [3, 'stage/end'],
    );
    const lengths = [1, 1.999, 2, 4, 9].map((at) => upTo(events, new Date(at * 1000)).length);
    expect(lengths).toEqual([1, 1, 3, 3, 5]);
    expect(() => upTo(events, new Date(999), 'from')).toThrow(/^from: the task was only created/);
  });

  it('moves, for a fork, to the end of what was saved together', () => {
    const events = stream(
      [0, 'task/created'],
      [0, 'artifact/saved'],
      [0, 'task/started'],
      [1, 'artifact/saved'],
      [1, 'artifact/saved'],
      [1, 'stage/end'],
    );
    expect([1, 3, 4].map((at) => forkPoint(events, at).length)).toEqual([2, 3, 5]);
  });
});

describe('the time spent', () => {
  it('keeps waiting for people apart from the stages, and stops at the end', () => {
    const { time, byStage } = timeSpent(
      stream(
        [0, 'task/created'],
        [100, 'task/started', { pin: 'p' }],
        [101, 'stage/start', { stage: 'write' }],
        [105, 'task/status', { status: 'failed' }],
        [305, 'task/status', { status: 'pending' }],
        [304, 'stage/start', { stage: 'write' }],
        [311, 'stage/end'],
        [311, 'task/status', { status: 'awaiting_approval' }],
        [711, 'task/status', { status: 'delivering' }],
        [713, 'task/status', { status: 'done' }],
        [999, 'agent/response'],
      ),
    );
    expect(time).toEqual({
      totalMs: 713_000,
      workingMs: 10_000,
      waitingMs: 700_000,
      otherMs: 3000,
    });
    expect([...byStage]).toEqual([['write', 10_000]]);
  });
});

describe('tool calls', () => {
  it('show a failure and the try after it', () => {
    const calls = toolCalls(
      stream(
        [0, 'tool/call', { step: 'a' }],
        [2, 'tool/error', { step: 'a', message: 'No.' }],
        [9, 'tool/call', { step: 'a' }],
        [10, 'tool/result', { step: 'a', result: [1] }],
      ),
    );
    expect(calls).toMatchObject([
      { retries: 0, error: 'No.', result: null, durationMs: 2000 },
      { retries: 1, error: null, result: [1], durationMs: 1000 },
    ]);
  });
});

describe('the difference between two texts', () => {
  it('is by sentence, each with its citations', () => {
    expect(textDiff('It rose.[1] It fell.[2]', 'It rose.[1] It held.[2]')?.patch).toBe(
      '@@ -1,2 +1,2 @@\n It rose.[1]\n-It fell.[2]\n+It held.[2]\n',
    );
    expect(textDiff('茶园很大。[1]产量很高。[2]', '茶园很大。[1]产量不高。[2]')?.patch).toBe(
      '@@ -1,2 +1,2 @@\n 茶园很大。[1]\n-产量很高。[2]\n+产量不高。[2]\n',
    );
  });

  it('turns the one into the other', () => {
    const text = fc
      .array(fc.constantFrom('One.\n', 'Two.\n', '- Three.\n', '@@ Four.\n'), { maxLength: 20 })
      .map((lines) => lines.join(''));
    fc.assert(
      fc.property(text, text, (before, after) => {
        const diff = textDiff(before, after);
        expect(diff ? applyPatch(before, diff.patch) : before).toBe(after);
      }),
      { seed: 4 },
    );
  });

  it('gives up matching huge texts that differ throughout, and still loses nothing', () => {
    const [before = '', after = ''] = ['Old', 'New'].map((word) =>
      Array.from({ length: 20_000 }, (_, n) => `${word} line ${n}.\n`).join(''),
    );
    const diff = textDiff(before, after);
    expect(diff?.minimal).toBe(false);
    expect(applyPatch(before, diff?.patch ?? '')).toBe(after);
  });
});
