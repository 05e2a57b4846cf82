import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { BlobReader, TextWriter, ZipReader } from '@zip.js/zip.js';
import type { Task } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { fixture } from '../../support/documents.js';
import { pdfOf, SCAN } from '../../support/pdf.js';
import { sharedServer } from '../../support/shared-server.js';
import { temporaryFolder } from '../../support/temporary-folder.js';

const EXTRACTIVE = {
  LLM_PROVIDER: '',
  LLM_API_BASE: '',
  LLM_API_KEY: '',
  LLM_MODEL_FAST: '',
  LLM_MODEL_STRONG: '',
};

describe("Files as a task's sources", () => {
  const on = sharedServer('sqlite', EXTRACTIVE);
  const folder = temporaryFolder();
  const blob = (bytes: Buffer): Blob => new Blob([new Uint8Array(bytes)]);

  it.each([
    [
      'survey-en.pdf',
      'When will the council vote on the plan?',
      /Marl Harbour Tidal Survey, Next steps, p\. 2: “The council/,
      ', p. 2',
    ],
    [
      'survey-zh.pdf',
      '市议会何时对方案进行表决？',
      /马尔港潮汐调查报告，（一）后续工作，第 2 页：“市议会/,
      '，第 2 页',
    ],
  ])('cites the page of %s', async (name, brief, reference, inDossier) => {
    const { client } = on.server;
    const { source } = await client.readSourceFile(blob(fixture(name)), { name });
    const { id, article, sources } = await on.server.run({
      brief,
      target: 'answer',
      sources: [source],
    });
    expect(sources).toMatchObject([{ date: '2026-03-14', pageCount: source.pages?.length }]);
    expect(article?.markdown).toMatch(reference);
    expect(article?.citations.find(({ quote }) => /council|市议会/.test(quote))?.page).toBe(2);
    expect((await client.getSource(id, '1')).pages).toEqual(source.pages);

    const dossier = await (await on.server.fetch(`/tasks/${id}/dossier`)).arrayBuffer();
    expect(await reportIn(dossier)).toContain(source.title + inDossier);
  });

  it('refuses a scan, a file over the limit, and pages that are not in the text', async () => {
    const { client } = on.server;
    const read = (bytes: Buffer): Promise<unknown> =>
      client.readSourceFile(blob(bytes), { name: 'a.pdf' });
    await expect(read(pdfOf([SCAN]))).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('OCR'),
    });
    await expect(read(Buffer.alloc(50_000_001))).rejects.toMatchObject({ status: 413 });
    const sources = [{ title: 'Notes', text: 'Text.', pages: [0, 9] }];
    await expect(client.createTask({ brief: 'Tides', sources })).rejects.toThrow('within the text');
  });

  it('writes from a folder, naming the file that it leaves out', async () => {
    mkdirSync(join(folder(), 'deep'));
    writeFileSync(join(folder(), 'deep/survey.pdf'), fixture('survey-en.pdf'));
    writeFileSync(join(folder(), 'notes.txt'), 'The council met twice.');
    writeFileSync(join(folder(), 'same.txt'), 'The council met twice.');
    writeFileSync(join(folder(), '.env'), 'KEY=secret');
    writeFileSync(join(folder(), 'scan.pdf'), pdfOf([SCAN]));
    const write = (path: string): ReturnType<typeof on.world.cli> =>
      on.world.cli(
        [
          'write',
          'When will the council vote?',
          '--target',
          'answer',
          '--yes',
          '--json',
          '--source',
          path,
        ],
        EXTRACTIVE,
      );

    const run = write(folder());
    const { sources } = await jsonOf<Task>(run);
    expect(sources.map(({ title }) => title)).toEqual(['Marl Harbour Tidal Survey', 'notes.txt']);
    expect(run.stderr).toMatch(/\[\d\/4\] .*scan\.pdf: left out\. It is a scan/);
    expect((await ended(write(join(folder(), 'scan.pdf')), 1)).stderr).toContain(
      'no file that can be used',
    );
    expect((await ended(write(join(folder(), 'typo.pdf')), 1)).stderr).toMatch(
      /typo\.pdf.*no such file/,
    );
  });
});

async function reportIn(dossier: ArrayBuffer): Promise<string | undefined> {
  const entries = await new ZipReader(new BlobReader(new Blob([dossier])), {
    useWebWorkers: false,
  }).getEntries();
  const report = entries.find(({ filename }) => filename.endsWith('.html'));
  return report?.directory === false ? report.getData(new TextWriter()) : undefined;
}
