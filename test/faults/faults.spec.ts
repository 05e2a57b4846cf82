import { beforeAll, describe, expect, it } from '@jest/globals';
import { foldTask } from '#tasks';
import { redisUrl } from '../support/stores.js';
import { check, type Evidence, type Logged, type RULES } from './checker.js';
import { faultRun } from './fault-run.js';

// It starts servers of its own, which it can where the tests' own MySQL and Valkey were started.
(process.env['REQUIRE_REDIS'] && redisUrl ? describe : describe.skip)('a short fault run', () => {
  let evidence: Evidence;
  beforeAll(async () => {
    evidence = await faultRun({ seed: 'short', tasks: 30, rounds: 1, tell: () => undefined });
  }, 400_000);

  it('breaks no promise', () => {
    expect(check(evidence)).toEqual({});
    expect(evidence.tasks.size).toBe(30);
  });

  /** The evidence, with the stream of one published task altered. */
  function altered(alter: (events: readonly Logged[]) => Logged[]): Partial<Evidence> {
    const [id = '', events = []] =
      [...evidence.tasks].find(([, all]) => foldTask(all).status === 'done') ?? [];
    return { tasks: new Map(evidence.tasks).set(id, alter(events)) };
  }
  const again = (type: string) => (events: readonly Logged[]) => [
    ...events,
    ...events.filter((event) => event.type === type).slice(0, 1),
  ];

  it.each<[keyof typeof RULES, () => Partial<Evidence>]>([
    ['every acknowledged command is there once', () => altered(again('human/approval_resolved'))],
    [
      'every acknowledged command is there once',
      () => ({ tasks: new Map([...evidence.tasks].slice(1)) }),
    ],
    ['there is no gap', () => ({ rows: evidence.rows.toSpliced(20, 1) })],
    ['every task has ended or waits at a gate', () => altered((events) => events.slice(0, -1))],
    [
      'every request that the model received was logged first',
      () => ({ received: evidence.received.map((one) => ({ ...one, head: 0 })) }),
    ],
    ['no logged reply was asked for again', () => altered(again('agent/request'))],
    ['only the latest claim commits', () => altered(again('stage/start'))],
    [
      'nothing was published twice or unapproved',
      () => ({ posts: [...evidence.posts, ...evidence.posts] }),
    ],
    [
      'nothing was published twice or unapproved',
      () => ({ posts: evidence.posts.map((post) => ({ ...post, text: `${post.text}!` })) }),
    ],
  ])('would be caught if it were not so that %s', (rule, forge) => {
    expect(Object.keys(check({ ...evidence, ...forge() }))).toContain(rule);
  });
});
