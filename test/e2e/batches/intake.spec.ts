import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import type { Batch, BatchPreview } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { addPerson, type TestPerson } from '../../support/people.js';
import { sharedServer } from '../../support/shared-server.js';
import { batchIn, briefRows, briefs, csvOf, xlsxOf } from '../../support/sheets.js';
import { oneDialect } from '../../support/stores.js';

describe.each(oneDialect)('uploading a batch, on %s', (dialect) => {
  const on = sharedServer(dialect);
  let mei: TestPerson;
  let ben: TestPerson;
  beforeAll(async () => {
    mei = await addPerson(on.server, 'mei', ['author', 'approver'], '梅');
    ben = await addPerson(on.server, 'ben', ['author']);
  });

  it('gives errors by row in the words of the sheet, and creates nothing', async () => {
    await on.server.client.knowledge.createBase({ name: 'Closed', readers: [] });
    const rows = [
      ['Plan for May'],
      ['写作要求', '字数', 'Kind', 'Source text', '知识库', 'Confidential', 'Due'],
      ['Piers', '800'],
      ['', '', '', '', '', '', 'Monday'],
      ['Walls', '5', '', 'Text with no title'],
      ['', 'many'],
      ['Ferries', '', 'sonnet'],
      ['Divers', '', '', '', 'Closed'],
      ['Berths', '', '', '', '', 'yes'],
    ];
    const file = new Blob([csvOf(rows, ';')]);
    const before = await on.world.store.logLength();
    const preview = await mei.client.batches.preview(file);

    expect(preview.rows.map(({ row, errors }) => [row, ...errors])).toEqual([
      [3],
      [5, 'Source title: is needed', expect.stringMatching(/^字数: .*20/)],
      [6, '字数: "many" is not a whole number, such as 1200', '写作要求: must not be empty'],
      [7, expect.stringMatching(/^Kind: there is no "sonnet". Choose from: article/)],
      [8, '知识库: there is no base called "Closed" for you to read'],
      [9, expect.stringContaining('no model endpoint is marked internal')],
    ]);
    await expect(mei.client.batches.create(file)).rejects.toThrow(/Nothing was created. Row 5/);
    const valid = new Blob([csvOf(rows.slice(0, 3))]);
    await expect(mei.client.batches.create(valid)).rejects.toThrow('Unknown columns: G ("Due")');
    expect(await on.world.store.logLength()).toBe(before);
    expect((await mei.client.batches.preview(valid, { ignoreUnknown: 'true' })).isValid).toBe(true);
  });

  it('creates nothing twice: at once, saved another way, under other options, or with a row added', async () => {
    const { batches } = mei.client;
    const rows = briefRows('twice', 3);
    const first = new Blob([csvOf(rows.slice(0, 3))]);
    const both = await Promise.all([batches.create(first), batches.create(first)]);
    expect(new Set(both.flatMap(({ batch }) => batch?.id ?? [])).size).toBe(1);

    const turned = rows.slice(0, 3).map((cells) => cells.toReversed());
    const again = await batches.create(new Blob([xlsxOf({ Plan: turned })]), { tone: 'dry' });
    expect(again).toMatchObject({ batch: null, preview: { counts: { new: 0, exists: 2 } } });

    const longer = await batches.create(new Blob([csvOf([...rows, rows[3] ?? []])]));
    const states = longer.preview.rows.map(({ state }) => state);
    expect(states).toEqual(['exists', 'exists', 'new', 'repeated']);
    expect(longer.batch?.total).toBe(1);
    expect((await mei.client.listTasks({ q: 'twice' })).items).toHaveLength(3);
    expect((await batches.preview(first, { round: 'June' })).counts.new).toBe(2);
    expect((await ben.client.batches.preview(first)).counts.new).toBe(2);
  });

  it("makes the tasks their uploader's, and keeps no brief outside them", async () => {
    const { batch } = await mei.client.batches.create(briefs('zanzibar', 1));
    const id = batch?.id ?? '';
    await batchIn(mei.server, id, 'finished');
    const [task] = (await mei.client.listTasks({ batch: id })).items;
    const [taskId, approvalId] = [task?.id ?? '', task?.approval?.id ?? ''];
    await mei.client.signoff.submit(taskId, { approvalId });
    const approving = mei.client.approve(taskId, { approvalId, action: 'approve' });
    await expect(approving).rejects.toThrow('You are an author');
    await expect(ben.client.batches.get(id)).rejects.toThrow('no such batch');
    await expect(ben.client.batches.cancel(id)).rejects.toThrow('no such batch');
    expect((await ben.client.batches.list()).items).toEqual([]);
    expect((await ben.client.listTasks({ batch: id })).items).toEqual([]);

    await mei.client.cancelTask(taskId);
    expect((await on.server.post(`/tasks/${taskId}/erase`, { reason: 'Asked' })).status).toBe(200);
    const traces = "SELECT type FROM event_log WHERE payload LIKE '%zanzibar%'";
    expect(await on.world.store.sql(traces)).toEqual([]);
    expect(await mei.client.batches.get(id)).toMatchObject({
      opening: null,
      byStatus: { erased: 1 },
    });
    expect((await mei.client.batches.create(briefs('zanzibar', 1))).batch).toBeNull();
  });

  it('exports what the reader may see, for Excel, with formulas as text', async () => {
    const brief = '=HYPERLINK("x") 茶园;=1+1';
    await ben.client.createTask({ brief, start: false });
    const response = await ben.client.exportTaskList({ language: 'zh', timeZone: '+08:00' });
    const text = Buffer.from(await response.arrayBuffer()).toString();

    expect(text.startsWith('\ufeff任务,')).toBe(true);
    expect(parse(text, { bom: true, columns: true })).toMatchObject([
      { 写作要求: `'=HYPERLINK("x") 茶园;'=1+1`, 状态: '待处理' },
    ]);
    const filtered = await mei.client.exportTaskList({ q: 'twice' });
    const rows = parse<Record<string, string>>(await filtered.text(), { columns: true });
    expect(rows.map((row) => row['Owner'])).toEqual(['梅', '梅', '梅']);
  });

  it('is done from the command line, starting with the template', async () => {
    const { world, server } = on;
    const path = (name: string): string => join(world.store.dataDir, name);
    const header = await (await server.client.batches.template({ language: 'zh' })).text();
    writeFileSync(path('in.csv'), `${header}介绍云岭茶园,,,many\n`);
    const refused = await ended(world.cli(['batch', 'create', 'in.csv']), 1);
    expect(refused.stderr).toContain('Row 2: 篇幅: "many" is not a whole number');

    writeFileSync(path('in.csv'), `${header}介绍云岭茶园\n`);
    const args = ['batch', 'create', 'in.csv', '--budget', '1', '--target', 'wechat', '--json'];
    const made = await jsonOf<{ batch: Batch; preview: BatchPreview }>(world.cli(args));
    expect(made.preview).toMatchObject({ unknownColumns: [], rows: [{ target: 'wechat' }] });
    await ended(world.cli(['tasks', '--batch', made.batch.id, '--csv', 'out.csv']), 0);
    expect(parse(readFileSync(path('out.csv')), { bom: true, columns: true })).toMatchObject([
      { Brief: '介绍云岭茶园' },
    ]);
  });
});
