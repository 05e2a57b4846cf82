import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { parseSettings } from '#config';
import { parsers } from '../../../../test/support/documents.js';
import { pdfOf, SCAN, textAt } from '../../../../test/support/pdf.js';
import { pageAt, type DocumentParser } from '../index.js';

type Answer = readonly [status: number, body: object | string];

const KEY = 'mineru-key-123456';
const scan = { bytes: pdfOf([SCAN, SCAN]), name: 'merger plans.pdf' };
const LIST = JSON.stringify([
  { type: 'header', text: 'Running head', page_idx: 0 },
  { type: 'text', text: 'Survey', text_level: 1, page_idx: 0 },
  {
    type: 'table',
    table_body: '<table><tr><td>Pier<td>Tonnes<tr><td>North<td>12</table>',
    page_idx: 1,
  },
]);
const TEXT = '# Survey\n\n| Pier | Tonnes |\n| --- | --- |\n| North | 12 |';
const results = (document: object): Answer => [200, { results: { document } }];
const envelope = (data: object): Answer => [200, { code: 0, msg: 'ok', data }];
const progress = (result: object): Answer => envelope({ extract_result: [result] });

describe('MinerU', () => {
  const make = parsers();
  let url = '';
  let answers: Answer[] = [];
  let calls: { route: string; key: string | undefined; body: Buffer }[] = [];
  let own: DocumentParser;
  let hosted: DocumentParser;
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      calls.push({
        route: `${request.method} ${request.url}`,
        key: request.headers.authorization,
        body,
      });
      const [status, reply] = answers.shift() ?? [];
      if (status === undefined) return;
      const isRaw = typeof reply === 'string' || ArrayBuffer.isView(reply);
      response
        .writeHead(status, { location: `${url}/elsewhere` })
        .end(isRaw ? reply : JSON.stringify(reply));
    });
  });
  const uploaded = (): Answer[] => [
    envelope({ batch_id: 'b1', file_urls: [`${url}/store/in`] }),
    [200, ''],
  ];

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    own = make({ MINERU_URL: url, MINERU_INTERNAL: 'true' });
    hosted = make({ MINERU_URL: `${url}/api/v4`, MINERU_API_KEY: KEY });
  });
  beforeEach(() => void ([answers, calls] = [[], []]));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  it('reads a scan, even a confidential one, on an internal server', async () => {
    answers = [results({ md_content: 'Unused.', content_list: LIST })];
    const parsed = await own.parse(scan, { confidential: true });
    expect(parsed).toMatchObject({ parser: 'mineru', title: 'Survey', text: TEXT });
    expect(pageAt(parsed.pages, TEXT.indexOf('North'))).toBe(2);
    const sent = calls[0]?.body;
    expect([calls[0]?.route, sent?.includes(scan.bytes), sent?.includes('merger')]).toEqual([
      'POST /file_parse',
      true,
      false,
    ]);
  });

  it('uploads to the hosted service, waits, and keeps the key from its file store', async () => {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    await zip.add('full.md', new TextReader('Unused.'));
    await zip.add('b1_content_list.json', new TextReader(LIST));
    answers = [
      ...uploaded(),
      progress({ state: 'running' }),
      progress({ state: 'done', full_zip_url: `${url}/store/out` }),
      [200, await zip.close()],
    ];
    expect((await hosted.parse(scan)).text).toBe(TEXT);
    expect(calls.map(({ route, key }) => [route, key === `Bearer ${KEY}`])).toEqual([
      ['POST /api/v4/file-urls/batch', true],
      ['PUT /store/in', false],
      ['GET /api/v4/extract-results/batch/b1', true],
      ['GET /api/v4/extract-results/batch/b1', true],
      ['GET /store/out', false],
    ]);
    expect(calls[1]?.body.equals(scan.bytes)).toBe(true);
  });

  it('is sent no confidential file unless it is internal, and no file that has text', async () => {
    const text = { bytes: pdfOf([textAt(70, 400, 'The wall held.')]), name: 'wall.pdf' };
    const forAll = make({ MINERU_URL: url, MINERU_USE: 'all' });
    await expect(forAll.parse(scan, { confidential: true })).rejects.toThrow(
      /scan.*not marked internal/,
    );
    expect((await forAll.parse(text, { confidential: true })).parser).toBe('builtin');
    expect((await own.parse(text)).parser).toBe('builtin');
    expect(calls).toEqual([]);

    answers = [results({ md_content: 'The wall held.![](images/1.jpg)' })];
    expect(await forAll.parse(text)).toMatchObject({
      parser: 'mineru',
      text: 'The wall held.',
      pages: null,
    });
  });

  it.each<[Answer, string, RegExp]>([
    [results({ md_content: '', content_list: '[]' }), 'invalid', /found no text/],
    [[200, { results: {} }], 'invalid', /found no text/],
    [[409, { error: 'Bad page' }], 'invalid', /could not read.*Bad page/],
    [[200, ''], 'unavailable', /cannot be read/],
    [[503, 'Busy'], 'unavailable', /503 Busy/],
    [[307, ''], 'unavailable', /307; check MINERU_URL/],
  ])('fails when a server of its own answers %j', async (answer, kind, cause) => {
    answers = [answer];
    await expect(own.parse(scan)).rejects.toMatchObject({
      kind,
      message: expect.stringMatching(cause),
    });
    expect(calls).toHaveLength(1);
  });

  it.each<[RegExp, string, () => Answer[]]>([
    [/MINERU_API_KEY/, 'unavailable', () => [[401, '']]],
    [
      /A0202: bad token \[redacted\]/,
      'unavailable',
      () => [[200, { code: 'A0202', msg: `bad token ${KEY}` }]],
    ],
    [/not that of the hosted API/, 'unavailable', () => [envelope({})]],
    [/no result/, 'unavailable', () => [...uploaded(), progress({ state: 'done' })]],
    [
      /too many pages/,
      'invalid',
      () => [...uploaded(), progress({ state: 'failed', err_msg: 'too many pages' })],
    ],
  ])('fails with %s from the hosted service', async (cause, kind, script) => {
    answers = script();
    await expect(hosted.parse(scan)).rejects.toMatchObject({
      kind,
      message: expect.stringMatching(cause),
    });
  });

  it('gives up on a server that never answers', async () => {
    await expect(make({ MINERU_URL: url, MINERU_TIMEOUT_MS: '50' }).parse(scan)).rejects.toThrow(
      'no result in 0.05 seconds',
    );
  });

  it.each([
    [{ MINERU_API_KEY: KEY }, 'MINERU_URL is needed'],
    [{ MINERU_URL: 'https://mineru.example/api/v4' }, 'MINERU_API_KEY is needed'],
    [{ MINERU_URL: 'https://mineru.example/api/v4', MINERU_INTERNAL: 'true' }, 'cannot be true'],
  ])('refuses the settings %j', (env, fault) => {
    expect(() => parseSettings(env)).toThrow(fault);
  });
});
