import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import type { Agent } from './agent.js';
import { readReply, type Reading } from './read-reply.js';

const basics: Pick<Agent, 'role' | 'tier' | 'prompt' | 'variables' | 'replyTokens'> = {
  role: 'name',
  tier: 'fast',
  prompt: { version: 1, system: '', user: '' },
  variables: () => ({}),
  replyTokens: () => 100,
};

const namer: Agent<string[], { name: string }> = {
  ...basics,
  format: 'json',
  schema: () => z.object({ name: z.string() }),
  check: (_, faults) => faults,
};

const read = (content: string, finishReason: string | null = 'stop'): Reading<{ name: string }> =>
  readReply(namer, [], { model: 'm', content, finishReason });

const MARL = '{"name":"Marl"}';

describe('readReply', () => {
  it.each([
    ['bare', MARL],
    ['in a fence', `\`\`\`json\n${MARL}\n\`\`\`\n`],
    ['after reasoning', `<think>{"name":"No"}</think>\n${MARL}`],
    ['after reasoning with no opening tag', `Hmm.</think>\`\`\`\n${MARL}\n\`\`\``],
  ])('reads an answer that is %s', (_, content) => {
    expect(read(content)).toEqual({ output: { name: 'Marl' } });
  });

  it('does not need the endpoint to say why it stopped', () => {
    expect(read(MARL, null)).toEqual({ output: { name: 'Marl' } });
  });

  it.each([
    [MARL, 'length', 'cut off'],
    [MARL, 'content_filter', 'filtered'],
    [MARL, 'aborted', 'ended early (aborted)'],
    [MARL, 'constructor', 'ended early (constructor)'],
    [' \n', 'stop', 'empty'],
    [`<think>${MARL}`, 'stop', 'empty'],
    ['It is Marl.', 'stop', 'not valid JSON'],
    ['{"name":1}', 'stop', 'name'],
  ])('refuses %j that ended with %s', (content, finishReason, fault) => {
    expect(read(content, finishReason)).toMatchObject({ fault: expect.stringContaining(fault) });
  });

  it('mends half a surrogate pair', () => {
    expect(read('{"name":"\\ud83d"}')).toEqual({ output: { name: '\ufffd' } });
  });

  it("reports the first five faults that the agent's checks find", () => {
    const reply = { model: 'm', content: MARL, finishReason: 'stop' };

    expect(readReply(namer, 'a b c d e f'.split(' '), reply)).toEqual({ fault: 'a; b; c; d; e' });
  });

  it('gives a text agent its reply unparsed', () => {
    const agent: Agent<string[], string> = { ...basics, format: 'text', schema: () => z.string() };
    const reply = { model: 'm', content: ` ${MARL}\n`, finishReason: 'stop' };

    expect(readReply(agent, [], reply)).toEqual({ output: MARL });
  });
});
