import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { measure } from '#text';
import { writingPipelines } from '#writing';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';
import { readBriefs, REGRESSION_SET, selectBriefs } from './briefs.js';
import { readClaims } from './claims.js';
import { readPrompts } from './prompts.js';

const folder = temporaryFolder();

function save(name: string, content: string | Buffer): string {
  const path = join(folder(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

describe('a file of claims', () => {
  const row = { claim: '河长27公里。', source: '运河全长27公里。', supported: true, set: 'zh' };
  const line = JSON.stringify(row);

  it.each(['utf8', 'utf16le'] as const)(
    'may be %s with a BOM, CRLF and blank lines',
    async (as) => {
      const path = save('claims.jsonl', Buffer.from(`\ufeff${line}\r\n \r\n${line}\r\n\r\n`, as));
      expect(await readClaims(path)).toEqual([row, row]);
    },
  );

  it.each([
    [`${line}\n\n{"claim":`, /line 3: each line must be one whole JSON object/],
    [line.replace('true', '"false"'), /line 1: supported: must be true or false/],
    ['\n', /is empty/],
  ])('is refused with the line and the cause: %#', async (content, message) => {
    await expect(readClaims(save('claims.jsonl', content))).rejects.toThrow(message);
  });
});

describe('a set of briefs', () => {
  const entry = { id: 'a', brief: 'Tides', language: 'en', targetLength: 50, sources: [] };

  it('ships with eight in each language, for every target, and with sources to fill them', async () => {
    const requests = (await readBriefs(REGRESSION_SET)).map(({ request }) => request);
    expect(requests).toHaveLength(16);
    expect(requests.filter(({ language }) => language === 'zh')).toHaveLength(8);
    expect(new Set(requests.map(({ target }) => target))).toEqual(
      new Set(writingPipelines.map(({ target }) => target)),
    );
    for (const { sources, language, targetLength } of requests) {
      expect(measure(sources[0]?.text ?? '', language)).toBeGreaterThanOrEqual(targetLength);
    }
  });

  it.each([
    [{ id: 'A' }, /line 2: id: an earlier brief/],
    [{ id: '../b' }, /line 2: id: must be/],
    [{ id: 'b', target: 'sonnet' }, /line 2: .*target/],
    [{ id: 'b', audiance: 'sailors' }, /line 2: .*audiance/],
    [{ id: 'b', sources: ['gone.md'] }, /line 2: Cannot read .*gone\.md/],
  ])('is refused for %j', async (change, message) => {
    const lines = [entry, { ...entry, ...change }].map((one) => JSON.stringify(one));
    await expect(readBriefs(save('set.jsonl', lines.join('\n')))).rejects.toThrow(message);
  });

  it('names its briefs when asked for one that it lacks', async () => {
    const briefs = await readBriefs(save('set.jsonl', JSON.stringify(entry)));
    expect(() => selectBriefs(briefs, ['a', 'z'])).toThrow('No brief is called "z". There are: a');
  });
});

describe('a folder of prompts', () => {
  const agents = writingPipelines.flatMap((pipeline) => pipeline.agents);

  it('gives each role its highest version', async () => {
    save('writer/prompt.v9.md', 'Old\n---\n{evidence}');
    save('writer/prompt.v10.md', '\ufeffNew\r\n---\r\n{evidence}\r\n');
    expect([...(await readPrompts(folder(), agents))]).toEqual([
      ['write', { version: 10, system: 'New', user: '{evidence}' }],
    ]);
  });

  it.each([
    ['wirte.md', 'A\n---\nB', /wirte\.md is not .* The roles are .*write/],
    ['write.md', 'Only one message', /write\.md must hold the system message/],
    ['write.txt', 'A\n---\nB', /holds no prompt/],
  ])('is refused for %s', async (name, content, message) => {
    save(name, content);
    await expect(readPrompts(folder(), agents)).rejects.toThrow(message);
  });
});
