import { describe, expect, it } from '@jest/globals';
import { eventually } from '../../../test/support/eventually.js';
import { REQUEST, withModelRig, type ModelRig } from '../../../test/support/model-rig.js';
import { ModelFault } from './faults.js';
import { Outage } from './outage.js';

let rig: ModelRig;
withModelRig((fresh) => (rig = fresh));

const TASKS = ['a', 'b', 'c', 'd', 'e'];
const endsOf = async (calls: Promise<unknown>[]): Promise<string[]> =>
  (await Promise.allSettled(calls)).map(({ status }) => status);

describe('An endpoint that fails for everybody', () => {
  it.each([{ status: 503 }, { status: 429 }, { reset: 'at_once' as const }])(
    'makes tasks wait past their retries, and go on when it is back: %j',
    async (rule) => {
      const call = rig.client({ LLM_MAX_RETRIES: '2', LLM_RETRY_DELAY_MS: '5' });
      rig.model.script({ ...rule, delayMs: 20 });
      const ends = endsOf(TASKS.map((taskId) => call({ taskId })));
      await eventually('a third retry', () => rig.retries.some(({ retry }) => retry === 3));

      rig.model.script();

      expect(await ends).toEqual(TASKS.map(() => 'fulfilled'));
    },
  );

  it.each<[string, Record<string, string>, (string | undefined)[]]>([
    ['one task alone, if it has never answered', {}, ['a', 'a', 'a']],
    ['calls that a person waits for', {}, [undefined, undefined, undefined]],
    ['tasks that are told not to wait', { LLM_OUTAGE_MINUTES: '0' }, TASKS],
  ])('still fails %s', async (_, env, taskIds) => {
    const call = rig.client({ LLM_MAX_RETRIES: '2', ...env });
    rig.model.script({ status: 503 });

    const ends = await endsOf(taskIds.map((taskId) => call({ ...(taskId && { taskId }) })));

    expect(ends).toEqual(taskIds.map(() => 'rejected'));
    expect(rig.sent).toHaveLength(3 * taskIds.length);
  });

  it('makes one task wait if it has answered before, unless it answers others meanwhile', async () => {
    const call = rig.client({ LLM_MAX_RETRIES: '1' });
    await call();
    rig.model.script({ status: 503 });
    const ends = endsOf([call({ taskId: 'a' })]);
    await eventually('a third retry', () => rig.retries.some(({ retry }) => retry === 3));

    rig.model.script({ containing: 'Say', status: 500 });
    await call({ request: { ...REQUEST, messages: [{ role: 'user', content: ['Another'] }] } });

    expect(await ends).toEqual(['rejected']);
  });

  it('is probed by one call at a time, ever more slowly, and not before it asks to be', () => {
    const outage = new Outage(1000);
    for (const taskId of ['a', 'b']) outage.failed(taskId, new ModelFault('server', ''), 0);
    expect(outage.admit(0)).toBe(0);

    outage.failed('c', new ModelFault('throttled', '', 5000), 0);

    expect([0, 5000, 5000, 7000, 7000].map((now) => outage.admit(now))).toEqual([
      5000, 0, 2000, 0, 4000,
    ]);
    outage.answered(7000);
    expect(outage.admit(7001)).toBe(0);
  });

  it('is known by tasks that failed one after another, unless that was long ago', () => {
    const [recent, old] = [59_000, 61_000].map((now) => {
      const outage = new Outage(1000);
      for (const taskId of ['a', 'b']) {
        outage.failed(taskId, new ModelFault('connection', ''), 0);
        outage.left(taskId, 0);
      }
      outage.failed('c', new ModelFault('connection', ''), now);
      return outage.wasOnSince(now);
    });
    expect([recent, old]).toEqual([true, false]);
  });
});

describe('A limit on requests a minute', () => {
  it('holds a call back until its turn, for that model alone', async () => {
    const call = rig.client({ LLM_REQUESTS_PER_MINUTE: '1' });
    const giveUp = new AbortController();
    await call();

    const held = endsOf([call({ signal: giveUp.signal })]);
    await call({ endpoint: { model: 'another' } });
    giveUp.abort();

    expect(await held).toEqual(['rejected']);
    expect(rig.sent).toHaveLength(2);
  });
});
