import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { verifyFile } from '#dossier';
import type { Task } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { downloaded, fileIn, jsonIn, linesIn, namesIn } from '../../support/dossiers.js';
import { publishedWithWaiver, sha256, textIn, unzipped } from '../../support/dossiers.js';
import { eventually } from '../../support/eventually.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { teaTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';

interface Listing {
  items: { taskId: string; publishedAt: string }[];
}

const ALWAYS = '/register?from=2000-01-01&to=9999-12-31';
const NEVER = '/register?from=2001-01-01&to=2001-12-31';
const REGISTER = ['register', '--from', '2000-01-01', '--to', '9999-12-31', '--out'];

describe.each(oneDialect)('the register on %s', (dialect) => {
  const on = sharedServer(dialect, { RETENTION_DAYS: '0' });
  let tea: Task;
  let erased: Task;
  let last: Task;
  beforeAll(async () => {
    const { server } = on;
    const words = { sentence: '茶园现有员工450人。', reason: '已电话核实', comment: '同意' };
    tea = await publishedWithWaiver(server, teaTask(), words);
    erased = await server.answer(await server.run(), 'approve');
    last = await server.answer(await server.run(), 'approve');
    await server.unstarted();
    await server.post(`/tasks/${erased.id}/erase`, { reason: 'Court order 12' });
    // An erasure goes through every table, and lists answer 503 if that takes long.
    await eventually('the tables to catch up', async () => (await server.fetch(NEVER)).ok);
  });

  it('lists what was published, an erased task too, with the dossiers', async () => {
    const files = await unzipped(await downloaded(on.server, ALWAYS));
    const hash = sha256(on.world.published()[`${tea.id}.md`] ?? '');
    expect(jsonIn<Listing>(files, 'register.json').items).toMatchObject([
      {
        taskId: tea.id,
        title: tea.title,
        channel: 'file',
        location: `published/${tea.id}.md`,
        approvers: [{ by: 'admin' }],
        waivers: [{ by: 'admin', reason: '已电话核实', findings: 1 }],
        sha256: hash,
      },
      { taskId: erased.id, erased: { by: 'admin', reason: 'Court order 12' } },
      { taskId: last.id, waivers: [] },
    ]);
    expect(namesIn(files, /^dossiers/)).toEqual([tea, last].map(({ id }) => `dossiers/${id}.zip`));
    for (const form of ['register.csv', 'register.html']) {
      expect(textIn(files, form)).toMatch(new RegExp(`已电话核实.*${hash}.*Court order 12`, 's'));
    }
    expect(await refusal(on.server.fetch(`/tasks/${erased.id}/dossier`), 410)).toContain('Court');
  });

  it("holds each task's events exactly as the log stores them", async () => {
    const register = await unzipped(await downloaded(on.server, ALWAYS));
    const dossier = await unzipped(fileIn(register, `dossiers/${tea.id}.zip`));
    const rows = await on.world.store.sql<{ ts: string }>(
      `SELECT id, stream_id AS stream, seq, ts, type, metadata, digest, mac, payload
       FROM event_log WHERE stream_id = ? ORDER BY seq`,
      [tea.id],
    );
    const iso = (ts: string): string =>
      new Date(ts.replace(' ', 'T').replace(/Z?$/, 'Z')).toISOString();
    const stored = rows.map((row) => ({ ...row, ts: iso(row.ts) }));
    expect(linesIn(dossier, 'events.jsonl')).toEqual(stored);
  });

  it('takes whole days in the time zone, the last one included', async () => {
    const listed = async (query: string): Promise<Listing['items']> =>
      jsonIn<Listing>(await unzipped(await downloaded(on.server, query)), 'register.json').items;
    const all = await listed(ALWAYS);
    const at = Date.parse(all[0]?.publishedAt ?? '');
    // In these zones no moment falls on the same date.
    const [east, west] = [14, -12].map((hours) =>
      new Date(at + hours * 3_600_000).toISOString().slice(0, 10),
    );
    const onDay = (day = '', zone = ''): Promise<Listing['items']> =>
      listed(`/register?from=${day}&to=${day}&timeZone=${zone}`);
    expect(await onDay(east, '+14:00')).toContainEqual(all[0]);
    expect(await onDay(west, '-12:00')).toContainEqual(all[0]);
    expect(await onDay(east, '-12:00')).not.toContainEqual(all[0]);
    expect(await listed(NEVER)).toEqual([]);
    expect(await refusal(on.server.fetch('/register?from=2027-01-01'), 400)).toContain('to: must');
  });

  it('is saved by the command line, and verifies', async () => {
    const result = await jsonOf<{ signer: string }>(on.world.cli([...REGISTER, 'r.zip', '--json']));
    const counts = { publications: 3, erased: 1 };
    expect(result).toMatchObject(counts);
    const { register } = await verifyFile(join(on.world.store.dataDir, 'r.zip'), result.signer);
    expect(register).toMatchObject({ ...counts, dossiers: 2 });
  });

  it('leaves and sends nothing whole when a task in the middle was tampered with', async () => {
    const { server, world } = on;
    const tamper = (id: string): Promise<unknown> =>
      world.store.sql("UPDATE event_log SET payload = '{}' WHERE stream_id = ? AND seq = 3", [id]);
    await tamper(last.id);
    const response = await server.fetch(ALWAYS);
    expect(response.status).toBe(200);
    await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    await server.program.printed(new RegExp(`stopped at task ${last.id}`));

    const run = await ended(world.cli([...REGISTER, 'cut.zip']), 1);
    expect(run.stderr).toContain(`Event 3 of ${last.id} does not match its digest`);
    expect(readdirSync(world.store.dataDir).filter((name) => /cut|partial/.test(name))).toEqual([]);

    await tamper(tea.id);
    expect(await refusal(server.fetch(ALWAYS), 500)).toContain(`stopped at task ${tea.id}`);
  });
});
