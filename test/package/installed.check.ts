import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { packagePath, productVersion } from '#config';
import { articleOf, ended, jsonOf } from '../support/command-line.js';
import { fixture } from '../support/documents.js';
import { pdfOf } from '../support/pdf.js';
import { eventually } from '../support/eventually.js';
import { fileOf, TestBase } from '../support/knowledge.js';
import { harbourTask, teaTask } from '../support/sources.js';
import { EXTRACTIVE, World, type Server } from '../support/world.js';
import { install, output } from './install.js';

const project = mkdtempSync(join(tmpdir(), 'imprimatur-installed-'));
const bin = join(project, 'node_modules/.bin/imprimatur');
const installed = (path: string): string => join(project, 'node_modules/imprimatur', path);
const textOf = (path: string): string => readFileSync(installed(path), 'utf8');

let world: World;
let server: Server;

beforeAll(async () => {
  await install(project);
  world = await World.create('sqlite');
  server = await world.serve({}, bin);
}, 900_000);

afterAll(async () => {
  await world?.close();
  rmSync(project, { recursive: true, force: true });
});

describe('the package', () => {
  const files = (): string[] =>
    readdirSync(installed('dist'), { recursive: true, encoding: 'utf8' });
  const programs = (): string[] =>
    files()
      .filter((path) => /^programs.*\.js$/.test(path))
      .map((path) => textOf(`dist/${path}`));

  it('holds each file that its programs name', () => {
    const named = programs()
      .flatMap((code) => [...code.matchAll(/packagePath\("([^"]+)"\)/g)])
      .map(([, path = '']) => path);
    expect(named).toContain('dist/programs/sqlite-scan.js');
    expect(named.filter((path) => !existsSync(installed(path)))).toEqual([]);
  });

  it('holds no second copy of their code, and no map', () => {
    const spare = /^(?!programs|admin|libs.sdk).*\.[jt]s$|\.(map|tsbuildinfo)$/;
    expect(files().filter((path) => spare.test(path))).toEqual([]);
  });

  it('has the notices of what it bundles, and none of Emmett, which states no licence', () => {
    const notices = textOf('dist/programs/licenses.md');
    expect(notices).toMatch(/^## fastify - .*\n\nMIT License/m);
    expect(textOf('dist/admin/licenses.md')).toMatch(/^## react - /m);
    const bundles = (name: string): boolean =>
      programs().some((code) => code.includes(`node_modules/${name}/`));
    expect([bundles('fastify'), bundles('@event-driven-io/emmett')]).toEqual([true, false]);
  });
});

describe('the installed command', () => {
  it('runs by its name', async () => {
    expect(await output(project, bin, '--version')).toBe(`${productVersion()}\n`);
  });

  it('serves the admin UI and the description of the API', async () => {
    const page = await (await fetch(server.url)).text();
    const [, script = ''] = /src="(\/assets\/[^"]+\.js)"/.exec(page) ?? [];
    const { status, headers } = await fetch(server.url + script);
    expect([status, headers.get('content-type')]).toEqual([200, expect.stringMatching(/script/)]);
    expect(await (await fetch(`${server.url}/openapi.json`)).json()).toHaveProperty([
      'paths',
      '/api/v1/tasks',
    ]);
  });

  it('writes and publishes an article from its own sample, with no model', async () => {
    const offline = await World.create('sqlite');
    try {
      const source = installed('docs/samples/tidal-power.md');
      const args = ['write', 'Tidal power at Skerrow Sound', '--source', source, '--yes'];
      const run = await ended(offline.cli(args, EXTRACTIVE, bin), 0);
      expect(articleOf(offline, run)).toMatch(/Skerrow Sound.*\[1\]/);
    } finally {
      await offline.close();
    }
  });

  it('reads PDF and DOCX files into a base, and finds them', async () => {
    const base = await TestBase.create(server);
    // 潮差为四米, in a font that needs one of pdf.js's character maps.
    const mapped = pdfOf(['BT /GBK 10 Tf 70 500 Td <b3b1b2eeceaacbc4c3d7> Tj ET']);
    const pdf = await base.add(fileOf('tide.pdf', mapped));
    const docx = await base.add(fileOf('survey.docx', fixture('survey-zh.docx')));
    expect([pdf.status, docx.status]).toEqual(['ready', 'ready']);
    await eventually('the index', async () => (await base.find('潮差为四米')).includes(pdf.id));
  });

  it('writes Chinese with a model, and exports it as Word and as a dossier', async () => {
    const { id, status } = await server.answer(await server.run(teaTask()), 'approve');
    expect(status).toBe('done');
    const word = await server.client.exports.download(id, { format: 'docx' });
    const read = await server.client.exports.readDraftFile(await word.blob());
    expect(JSON.stringify(read)).toContain('云岭茶园');
    const dossier = join(project, 'dossier.zip');
    writeFileSync(
      dossier,
      Buffer.from(await (await server.fetch(`/tasks/${id}/dossier`)).arrayBuffer()),
    );
    await ended(world.cli(['verify', dossier], {}, bin), 0);
  });

  it('searches a long source in a thread', async () => {
    const { sources = [] } = harbourTask();
    const almanac = Array.from({ length: 4000 }, (_, day) => `Day ${day} was calm and overcast.`);
    const long = { title: 'Almanac', text: almanac.join('\n\n') };
    const task = await server.run(harbourTask({ sources: [...sources, long] }));
    expect(task.article?.markdown).toContain('Marl harbour');
  });

  it('evaluates a brief of its regression set', async () => {
    const args = ['eval', '--only', 'en-ferry-video', '--json'];
    expect(JSON.stringify(await jsonOf(world.cli(args, EXTRACTIVE, bin)))).toContain(
      'en-ferry-video',
    );
  });
});

describe('the SDK', () => {
  const PROGRAM = `
    import { ImprimaturClient, type Task } from 'imprimatur/sdk';
    declare const process: { argv: [string, string, string, string] };
    const client = new ImprimaturClient({ url: process.argv[2], token: process.argv[3] });
    // @ts-expect-error A task needs a brief.
    void (() => client.createTask({}));
    const task: Task = await client.createTask(${JSON.stringify(harbourTask({ start: false }))});
    for await (const event of client.followEvents(task.id)) {
      console.log(event.type);
      break;
    }`;

  it.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('has its types under %s resolution, and runs', async (moduleResolution, module) => {
    const file = join(project, moduleResolution);
    writeFileSync(`${file}.ts`, PROGRAM);
    const options = ['--module', module, '--moduleResolution', moduleResolution];
    const tsc = packagePath('node_modules/.bin/tsc');
    await output(project, tsc, '--strict', '--skipDefaultLibCheck', ...options, `${file}.ts`);
    const printed = await output(project, 'node', `${file}.js`, server.url, server.token);
    expect(printed).toBe('task/created\n');
  });
});
