import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from '@jest/globals';
import { readPrompt, renderPrompt, type Prompt, type Variables } from './prompt.js';

describe('readPrompt', () => {
  const folder = mkdtempSync(join(tmpdir(), 'imprimatur-prompt-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function read(file: string): Prompt {
    writeFileSync(join(folder, 'prompt.v2.md'), file);
    return readPrompt(pathToFileURL(join(folder, 'agent.js')).href, 2);
  }

  it.each(['\n', '\r\n'])('reads the same prompt from lines that end in %j', (end) => {
    const file = ['Be kind.', 'Be brief.', '---', '{brief}', ''].join(end);

    expect(read(file)).toEqual({ version: 2, system: 'Be kind.\nBe brief.', user: '{brief}' });
  });

  it("keeps a later rule as part of the user's message", () => {
    expect(read('System\n---\nAbove\n---\nBelow').user).toBe('Above\n---\nBelow');
  });
});

describe('renderPrompt', () => {
  const partsOf = (user: string, variables: Variables): string[] | undefined =>
    renderPrompt({ version: 1, system: '', user }, variables)[0]?.content;

  it('fills both messages, and leaves out an empty one', () => {
    expect(renderPrompt({ version: 1, system: 'Be {a}.', user: '{a}?' }, { a: 'kind' })).toEqual([
      { role: 'system', content: ['Be kind.'] },
      { role: 'user', content: ['kind?'] },
    ]);
    expect(renderPrompt({ version: 1, system: '', user: 'Hi' }, {})).toEqual([
      { role: 'user', content: ['Hi'] },
    ]);
  });

  it('takes a value as text, whatever it looks like', () => {
    expect(partsOf('{a} {b}', { a: '{b} $&', b: '' })).toEqual(['{b} $& ']);
  });

  it('leaves unknown names and JSON as written', () => {
    const template = '{unknown} {constructor} {"key": 1}';

    expect(partsOf(template, {})).toEqual([template]);
  });

  it('keeps each long text a part of its own, so that the log can store it once', () => {
    const [one, two] = ['1'.repeat(100), '2'.repeat(100)];

    expect(partsOf('<{list}>', { list: [one, '', two, 'a', 'b'] })).toEqual(['<', one, two, 'ab>']);
  });
});
