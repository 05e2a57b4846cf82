import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { fingerprintOf, Signer } from '#audit';
import { packagePath } from '#config';
import { verifyFile, type Verified } from '#dossier';
import type { Task } from '#sdk';
import { edited, FERRY_NOTE, openIn } from '../../support/articles.js';
import { ended, jsonOf, STACK_FRAME } from '../../support/command-line.js';
import { downloaded, jsonIn, linesIn, namesIn } from '../../support/dossiers.js';
import { publishedWithWaiver, sha256, textIn } from '../../support/dossiers.js';
import { unzipped, type Unzipped } from '../../support/dossiers.js';
import { NO_TASK, refusal } from '../../support/problems.js';
import { Program } from '../../support/programs.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { heldAt, heldInDelivery } from '../../support/task-steps.js';
import { temporaryFolder } from '../../support/temporary-folder.js';
import { EXTRACTIVE } from '../../support/world.js';
import { rezipped } from '../../support/zip.js';

const MARKUP = '<script>alert(1)</script><img src="http://127.0.0.1/x">\u202e';
const WORDS = {
  sentence: 'The mayor put the final bill at 45 million euros.',
  reason: `Confirmed by phone ${MARKUP}`,
  comment: `Go ahead ${MARKUP}`,
};

const hasTools =
  spawnSync('sh', [
    '-c',
    'unzip -v && zip -v && sha256sum --version && openssl pkeyutl -help 2>&1 | grep rawin',
  ]).status === 0;

/** The words of one section of a report, as a reader sees them. */
const section = (files: Unzipped, id: string): string =>
  (
    new RegExp(`<section id="${id}">(.*?)</section>`, 's').exec(
      textIn(files, 'report.html'),
    )?.[1] ?? ''
  )
    .replace(/<[^>]+>/g, ' ')
    .replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/\s+/g, ' ');

describe("a task's dossier", () => {
  const on = sharedServer('sqlite');
  const folder = temporaryFolder();
  let task: Task;
  let archive: Buffer;
  let files: Unzipped;
  let sent: string[];
  let signer: string;

  const saved = (content: Buffer, name = 'dossier.zip'): string => {
    writeFileSync(join(folder(), name), content);
    return join(folder(), name);
  };
  const verifiedFilesOf = async (id: string, query = ''): Promise<Unzipped> => {
    const content = await downloaded(on.server, `/tasks/${id}/dossier${query}`);
    expect((await verifyFile(saved(content), signer)).dossier?.taskId).toBe(id);
    return unzipped(content);
  };

  beforeAll(async () => {
    const [source = FERRY_NOTE] = harbourTask().sources ?? [];
    const sources = [{ ...source, title: MARKUP, url: 'https://example.org/?"><b>' }];
    task = await publishedWithWaiver(on.server, harbourTask({ sources }), WORDS);
    sent = on.world.model.received.map(({ bytes }) => String(bytes));
    archive = await downloaded(on.server, `/tasks/${task.id}/dossier`);
    files = await unzipped(archive);
    signer = fingerprintOf(new Signer(on.world.store.settings().signingKeyFile).publicKey);
  });

  it('holds the bytes that the model was sent, its replies, and the sources', async () => {
    const requests = namesIn(files, /\.request\.json$/);
    expect(requests.map((name) => textIn(files, name)).sort()).toEqual(sent.toSorted());
    expect(requests.map((name) => jsonIn(files, name.replace('.request', '')))).toMatchObject(
      (await on.server.calls(task.id)).map(({ seq, response }) => ({ seq, response })),
    );
    expect(namesIn(files, /search_sources/).map((name) => jsonIn(files, name))).toMatchObject([
      { tool: 'search_sources', input: expect.any(Object), result: expect.any(Object) },
    ]);
    expect(namesIn(files, /^sources\//).map((name) => textIn(files, name))).toEqual([
      harbourTask().sources?.[0]?.text,
    ]);
  });

  it('holds the published bytes, who approved them, what was waived, and every revision', async () => {
    const text = on.world.published()[`${task.id}.md`] ?? '';
    const [file = ''] = namesIn(files, /^published\//);
    expect(textIn(files, file)).toBe(text);
    const approvers = [{ by: 'admin', comment: WORDS.comment }];
    expect(jsonIn(files, 'receipts.json')).toMatchObject([
      { file, sha256: sha256(text), location: `published/${task.id}.md`, revision: 2, approvers },
    ]);
    expect(jsonIn(files, 'approvals.json')).toMatchObject([
      { kind: 'publish', answers: [] },
      { kind: 'review_escalation', answers: [] },
      { kind: 'publish', answers: approvers },
    ]);
    expect(jsonIn(files, 'waivers.json')).toMatchObject([
      {
        by: 'admin',
        reason: WORDS.reason,
        findings: [{ sentence: WORDS.sentence, inForce: true }],
      },
    ]);
    const saves = (await on.server.events(task.id)).filter(({ type }) => type === 'artifact/saved');
    expect(namesIn(files, /^revisions\//).map((name) => jsonIn(files, name))).toMatchObject(
      saves.map(({ payload }) => payload),
    );
    expect(linesIn(files, namesIn(files, /^config\//)[0] ?? '')).toMatchObject([
      { type: 'config/pinned' },
    ]);
  });

  it("leads its report with an auditor's answers", () => {
    const summary = section(files, 'summary');
    expect(summary).toContain(sha256(on.world.published()[`${task.id}.md`] ?? ''));
    expect(summary).toMatch(/Approved by admin [\d :-]+ Go ahead/);
    expect(summary).toContain('A language model: stand-in');
    expect(summary).toContain('Findings waived 1 (admin) Edits by people 1 (admin)');
    expect(section(files, 'waivers')).toMatch(/admin .* Confirmed by phone .*“The mayor/);
    expect(textIn(files, 'report.html')).toContain(`<ins> ${WORDS.sentence}</ins>`);
    expect(section(files, 'textAndEvidence')).toMatch(/Quoted judged by program Model call \d+/);
    expect(section(files, 'calls')).toContain('Write the section "Background"');
  });

  it('keeps markup and addresses as text, and links only to its own files', () => {
    const report = textIn(files, 'report.html');
    expect(section(files, 'sources')).toContain(MARKUP.replace('\u202e', '[U+202E]'));
    expect(report).not.toMatch(/<(script|img|b)\b|\u202e/);
    const targets = [...report.matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, to = '']) => to);
    const isInside = (to: string): boolean =>
      to.startsWith('#') ? report.includes(`id="${to.slice(1)}"`) : files.has(to.slice(2));
    expect(targets.length).toBeGreaterThan(30);
    expect(targets.filter((to) => !isInside(to))).toEqual([]);
    const style = Buffer.from(sha256(/<style>(.*)<\/style>/s.exec(report)?.[1] ?? ''), 'hex');
    expect(report).toContain(`default-src 'none'; style-src 'sha256-${style.toString('base64')}';`);
  });

  it('is there in any status, and claims no publication', async () => {
    const { server, world } = on;
    const rejected = await server.answer(await server.run(), 'reject', 'Too thin.');
    world.model.script({ status: 400 });
    const failed = await server.run();
    const running = await heldAt(on, 'write');
    const expected = [
      [(await server.unstarted()).id, 'summary', 'Status Pending'],
      [rejected.id, 'approvals', 'Too thin.'],
      [failed.id, 'summary', `Status Failed ${failed.error?.message}`],
      [running.id, 'calls', 'No reply is recorded'],
    ] as const;
    for (const [id, where, words] of expected) {
      const its = await verifiedFilesOf(id);
      expect(section(its, where)).toContain(words);
      expect(section(its, 'summary')).toContain('Nothing has been published.');
      expect(namesIn(its, /^published/)).toEqual([]);
    }
  });

  it('keeps a removed source, and marks a waiver that has lapsed', async () => {
    const { server } = on;
    const sources = [...(harbourTask().sources ?? []), { title: 'Aside', text: 'Cats sleep.' }];
    const drafted = await server.run(harbourTask({ sources }));
    const flagged = await edited(server, drafted, 's1', (text) => `${text} ${WORDS.sentence}`);
    const findingIds = openIn(flagged).map(({ id }) => id);
    await server.client.waiveFindings(drafted.id, { findingIds, reason: 'For now.' });
    await edited(server, await server.atRest(drafted.id), 's1', (text) =>
      text.replace(/ The mayor.*/, ''),
    );
    await server.client.removeSource(drafted.id, { sourceId: '2' });
    await server.atRest(drafted.id);
    const its = await verifiedFilesOf(drafted.id);
    expect(section(its, 'summary')).toContain('Findings waived None');
    expect(section(its, 'waivers')).toMatch(/For now\..*No longer applies/);
    expect(section(its, 'sources')).toMatch(/Aside Removed .*Cats sleep\./);
  });

  it("shows a fork's origin, reused calls and inherited edits, and no approval", async () => {
    const response = await on.server.post(`/tasks/${task.id}/fork`, { at: task.version });
    const { id } = await on.server.atRest(((await response.json()) as Task).id);
    const its = await verifiedFilesOf(id);
    expect(section(its, 'summary')).toMatch(/Nothing has been published.*A language model/);
    expect(section(its, 'summary')).toContain(`Forked from ${task.id}`);
    expect(section(its, 'calls')).toContain(`reused from task ${task.id}`);
    expect(section(its, 'editedByPeople')).toMatch(/Made in the original task.*The mayor/);
    expect(jsonIn(its, 'waivers.json')).toEqual([]);
    expect(textIn(its, 'events.jsonl')).toContain('"config/pinned"');
    const requests = namesIn(its, /\.request\.json$/).map((name) => textIn(its, name));
    expect(requests).toContain(sent.find((body) => body.includes('Write the section')));
  });

  it('is refused for what is no task, and for an unknown time zone', async () => {
    await refusal(on.server.fetch(`/tasks/${NO_TASK}/dossier`), 404);
    await refusal(on.server.fetch('/tasks/log/dossier'), 404);
    const zoned = on.server.fetch(`/tasks/${task.id}/dossier?timeZone=CST`);
    expect(await refusal(zoned, 400)).toContain('Asia/Shanghai');
  });

  it('is saved by the command line, over no other file', async () => {
    const result = await jsonOf<{ file: string }>(on.world.cli(['dossier', task.id, '--json']));
    expect(result).toMatchObject({ file: `dossier-${task.id}.zip`, signer, status: 'done' });
    const path = join(on.world.store.dataDir, result.file);
    const before = readFileSync(path);
    expect((await verifyFile(path, signer)).dossier?.published).toHaveLength(1);
    expect((await ended(on.world.cli(['dossier', task.id]), 1)).stderr).toContain('Add --force');
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('is verified by a command that needs no settings and writes nothing', async () => {
    saved(archive);
    saved(Buffer.from('PORT=nonsense'), '.env');
    saved(Buffer.from(textIn(files, 'signer.pem')), 'signer.pem');
    const verify = (...args: string[]): Program =>
      new Program(['verify', 'dossier.zip', ...args], { HOME: folder() }, folder());
    const [anyone, named, other] = await Promise.all([
      ended(verify(), 0),
      jsonOf<Verified>(verify('--key', 'signer.pem', '--json')),
      ended(verify('--key', 'ab'.repeat(32), '--json'), 1),
    ]);
    expect(anyone.stdout).toMatch(new RegExp(`Signer +${signer}[^]+anyone could have signed`));
    expect(named).toMatchObject({ verified: true, signer, signerChecked: true });
    expect(JSON.parse(other.stdout)).toMatchObject({ verified: false });
    expect(other.stderr).toContain(`It was signed by ${signer}`);
    expect(other.stderr).not.toMatch(STACK_FRAME);
    expect(readdirSync(folder()).sort()).toEqual(['.env', 'dossier.zip', 'signer.pem']);
  });

  (hasTools ? describe : describe.skip)('with common tools', () => {
    const manual = readFileSync(packagePath('docs/guides/audit.md'), 'utf8');
    const recipe = /```sh\n(unzip [^`]+)```/.exec(manual)?.[1] ?? 'false';
    const sh = (script: string): { status: number | null; stdout: string } =>
      spawnSync('sh', ['-ec', script], { cwd: folder(), encoding: 'utf8' });

    it("passes the manual's recipe, and verifies once zipped again", async () => {
      saved(archive);
      expect(sh(recipe)).toMatchObject({ status: 0, stdout: expect.stringContaining(signer) });
      expect(sh('zip -qr again.zip dossier').status).toBe(0);
      expect((await verifyFile(join(folder(), 'again.zip'), signer)).dossier).not.toBeNull();
    });

    it.each(['report.html', 'manifest.txt', 'added.txt'])('fails it with another %s', (name) => {
      const content = Buffer.from(`${files.get(name)?.toString() ?? ''}# More\n`);
      saved(rezipped(new Map(files).set(name, content)));
      expect(sh(recipe).status).toBe(1);
      expect(existsSync(join(folder(), 'dossier', name))).toBe(true);
    });
  });

  it('warns of a delivery with no outcome', async () => {
    const { id } = await heldInDelivery(on);
    expect(section(await verifiedFilesOf(id), 'summary')).toContain('may be public');
  });

  it("is labelled in the task's language, and says when no model wrote it", async () => {
    const server = await on.restart(EXTRACTIVE);
    const { id } = await server.answer(await server.run(teaTask()), 'approve', '同意发布');
    const chinese = await verifiedFilesOf(id, '?timeZone=Asia/Shanghai');
    const [{ at } = { at: '' }] = jsonIn<{ at: string }[]>(chinese, 'receipts.json');
    const local = new Date(Date.parse(at) + 8 * 3_600_000).toISOString().slice(0, 19);
    expect(section(chinese, 'summary')).toContain(`发布时间 ${local.replace('T', ' ')}`);
    expect(section(chinese, 'summary')).toMatch(/批准人 admin .* 同意发布 .*撰写方式 摘录式写作器/);
    const english = await verifiedFilesOf(id, '?language=en');
    expect(section(english, 'summary')).toContain('Written by The extractive writer');
  });
});
