import { describe, expect, it } from '@jest/globals';
import { parseSettings } from '#config';
import { problemOf } from '../events.js';
import { chatPace, failureOf } from './timing.js';

const { notices: defaults } = parseSettings({});
const [START, MINUTE] = [1e12, 60_000];

/** When a chat is written to, in ms from the start, if news comes at the given times. */
function messagesFor(news: readonly number[]): number[] {
  const sent: { attemptedAt: number }[] = [];
  for (const at of news.map((ms) => START + ms)) {
    if (at < (sent[0]?.attemptedAt ?? 0)) continue;
    sent.unshift({ attemptedAt: Math.max(at, chatPace(sent, defaults.chatGapMs).gatherAt) });
  }
  return sent.map(({ attemptedAt }) => attemptedAt - START).reverse();
}
const every = (ms: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => i * ms);

describe("a chat's pace, by default", () => {
  it('tells of occasional news at once', () => {
    expect(messagesFor(every(5 * MINUTE, 50))).toEqual(every(5 * MINUTE, 50));
  });

  it.each([
    [10, 3],
    [60, 5],
    [3600, 21],
  ])('tells of 1,000 tasks over %i seconds in at most %i messages', (seconds, most) => {
    const times = messagesFor(every(seconds, 1000));
    const gaps = times.slice(1).map((time, i) => time - (times[i] ?? 0));
    expect(times.length).toBeLessThanOrEqual(most);
    // DingTalk and WeCom take 20 a minute.
    expect(Math.min(...gaps)).toBeGreaterThan(MINUTE / 20);
    expect(Math.max(...gaps)).toBeLessThan(5 * MINUTE);
  });
});

describe('retries, by default', () => {
  const setback = { problem: problemOf('unreachable'), isPassing: true };
  const secondsAfter = (isChat: boolean): (number | null)[] =>
    every(1, 9).map((i) => {
      const { retryAt } = failureOf(setback, { tries: i + 1, kind: 'failed' }, isChat, defaults, 0);
      return retryAt === null ? null : Date.parse(retryAt) / 1000;
    });

  it('back off, and end', () => {
    expect(secondsAfter(false)).toEqual([5, 20, 80, 320, 1280, 5120, 20_480, 81_920, null]);
    expect(secondsAfter(true)).toEqual([5, 20, 80, 320, 600, 600, 600, 600, null]);
  });
});
