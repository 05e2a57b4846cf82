import { describe, expect, it } from '@jest/globals';
import { forkRequest, NO_CHANGES } from './fork-form';

describe("a fork's request", () => {
  it('leaves out what was typed and taken back', () => {
    const prompts = { write: { system: undefined } };
    const form = { brief: 'Tides\n', fast: ' ', strong: '', prompts, keep: true };
    expect(forkRequest(form, 7, 'Tides')).toStrictEqual({ at: 7 });
  });

  it('holds each change', () => {
    const prompts = { write: { system: 'Be terse.' }, lead: {} };
    const form = { ...NO_CHANGES, brief: 'Waves', strong: ' big ', prompts, keep: true };
    expect(forkRequest(form, 7, 'Tides')).toEqual({
      at: 7,
      brief: 'Waves',
      model: { strong: 'big' },
      prompts: { write: { system: 'Be terse.' } },
      keep: true,
    });
  });
});
