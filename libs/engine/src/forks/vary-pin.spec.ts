import { describe, expect, it } from '@jest/globals';
import { parseSettings } from '#config';
import type { Pin } from '../pins.js';
import { varyPin } from './vary-pin.js';

const prompt = { version: 3, system: 'Answer.', user: '{question}' };

function pinUnder(variables: Record<string, string>): Pin {
  const { endpoint } = parseSettings(variables).model;
  return { endpoint, maxAttempts: 5, agents: { echo: { tier: 'fast', prompt } }, scenario: null };
}

describe('a varied pin', () => {
  const base = pinUnder({ LLM_API_BASE: 'http://old.test/v1', LLM_MODEL: 'old', LLM_PRICE: '9,9' });
  const present = pinUnder({
    LLM_API_BASE_FAST: 'http://fast.test/v1',
    LLM_MODEL_FAST: 'small',
    LLM_API_BASE_STRONG: 'http://strong.test/v1',
    LLM_MODEL_STRONG: 'large',
    LLM_PRICE: '1,2',
  });

  it('puts a new model at the present endpoint, without its price, and leaves the other tier', () => {
    expect(varyPin(base, present, { model: { strong: 'new' } }).endpoint).toEqual({
      fast: base.endpoint?.fast,
      strong: { ...present.endpoint?.strong, model: 'new', price: undefined },
    });
  });

  it("takes the other tier's model with its own endpoint and price", () => {
    const { fast } = present.endpoint ?? {};
    expect(varyPin(base, present, { model: 'small' }).endpoint).toEqual({ fast, strong: fast });
  });

  it('gives a prompt the next version only if its text differs', () => {
    expect(varyPin(base, present, { prompts: { echo: 'Answer.\n---\n{question}\n' } })).toEqual(
      base,
    );
    const { agents } = varyPin(base, present, { prompts: { echo: { system: 'Guess.' } } });
    expect(agents['echo']?.prompt).toEqual({ version: 4, system: 'Guess.', user: '{question}' });
  });
});
