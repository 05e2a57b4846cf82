import { describe, expect, it } from '@jest/globals';
import { withModelRig, type ModelRig } from '../../../test/support/model-rig.js';
import type { Reply } from './chat.js';
import { readCompletion } from './completion.js';
import { costOf, metered } from './metering.js';

describe('a refusal', () => {
  let rig: ModelRig;
  withModelRig((next) => (rig = next));

  it.each<[Record<string, unknown>, string, string]>([
    [{ code: 'data_inspection_failed' }, 'filtered', 'content filter'],
    [{ code: '1301' }, 'filtered', 'content filter'],
    [{ code: 'content_filter' }, 'filtered', 'content filter'],
    [{ message: 'Content Exists Risk' }, 'filtered', 'content filter'],
    [{ code: 'context_length_exceeded' }, 'context', 'LLM_CONTEXT'],
    [{ code: 400, type: 'exceed_context_size_error' }, 'context', 'LLM_CONTEXT'],
  ])('of %j is named and not sent again', async (error, kind, words) => {
    rig.model.script({ status: 400, error });

    const message = expect.stringContaining(words);
    await expect(rig.client()()).rejects.toMatchObject({ kind, message });
    expect(rig.model.received).toHaveLength(1);
  });
});

describe('tiers at one URL', () => {
  let rig: ModelRig;
  withModelRig((next) => (rig = next));

  it('each send their own key', async () => {
    const call = rig.client({ LLM_API_KEY: 'for-both', LLM_API_KEY_FAST: 'for-fast' });
    await call();
    await call({ endpoint: { tier: 'fast' } });

    const keys = rig.model.received.map(({ headers }) => headers.authorization);
    expect(keys).toEqual(['Bearer for-both', 'Bearer for-fast']);
  });
});

describe('readCompletion', () => {
  const read = (message: object, usage?: object): Reply =>
    readCompletion(JSON.stringify({ choices: [{ message }], usage }), 'm');

  it.each(['{"a":1}', { a: 1 }])('takes the arguments %j of a tool call', (given) => {
    const message = { content: 'Calling.', tool_calls: [{ function: { arguments: given } }] };

    expect(read(message).content).toBe('{"a":1}');
  });

  it('marks a refusal, so that its words are not taken for an answer', () => {
    expect(read({ content: null, refusal: 'No.' }).finishReason).toBe('refusal');
  });

  it("counts thinking that is only in the total, and DeepSeek's cache hits", () => {
    const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 40 };

    const { tokens } = read({}, { ...usage, prompt_cache_hit_tokens: 8 });
    expect(tokens).toEqual({ input: 10, output: 30, cached: 8 });
  });
});

describe('metering', () => {
  const reply: Reply = { model: 'm', content: 'x'.repeat(30), finishReason: null };
  const size = { prompt: 70, cap: 50 };

  it.each([undefined, { input: 0, output: 0, cached: 0 }])('estimates usage of %j', (tokens) => {
    const estimate = { input: 70, output: 10, cached: 0, estimated: true };

    expect(metered({ ...reply, tokens }, size).tokens).toEqual(estimate);
  });

  it('takes a reply that fills its cap and gives no reason as cut off', () => {
    const ending = (output: number): string | null =>
      metered({ ...reply, tokens: { input: 9, output, cached: 0 } }, size).finishReason;

    expect([ending(49), ending(50)]).toEqual([null, 'length']);
  });

  it('prices cached input apart, and nothing without a price', () => {
    const paid = { ...reply, tokens: { input: 1_000_000, output: 500_000, cached: 400_000 } };

    expect(costOf(paid, { price: { input: 1, output: 4, cached: 0.1 } })).toBe(2.64);
    expect(costOf(paid, {})).toBeUndefined();
  });
});
