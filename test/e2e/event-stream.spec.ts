import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { describe, expect, it } from '@jest/globals';
import { createParser } from 'eventsource-parser';
import type { Task, TaskEvent } from '#sdk';
import { eventually } from '../support/eventually.js';
import { answerEverything, holdCalls, sharedServer } from '../support/shared-server.js';
import { oneDialect } from '../support/stores.js';
import { type Server } from '../support/world.js';
import { worlds } from '../support/worlds.js';

const openStream = (server: Server, id: string, headers = {}, query = ''): Promise<Response> =>
  server.fetch(`/tasks/${id}/events${query}`, {
    headers: { accept: 'text/event-stream', ...headers },
  });

/** Reads a stream to its end without the SDK, whose reconnecting would hide a break. */
async function eventsIn(response: Response): Promise<TaskEvent[]> {
  expect(response.headers.get('content-type')).toMatch(/^text\/event-stream/);
  const events: TaskEvent[] = [];
  const parser = createParser({
    onEvent({ id, event: type, data }) {
      const event = JSON.parse(data) as TaskEvent;
      expect([id, type]).toEqual([String(event.seq), event.type]);
      events.push(event);
    },
  });
  parser.feed(await response.text());
  return events;
}

/** A client that asks for the stream, sees it begin, and takes nothing from it. */
async function idleClient({ url, token }: Server, id: string): Promise<Socket> {
  const { hostname, port, host } = new URL(url);
  const socket = connect(Number(port), hostname);
  socket.write(
    `GET /api/v1/tasks/${id}/events HTTP/1.0\r\nHost: ${host}\r\n` +
      `Authorization: Bearer ${token}\r\nAccept: text/event-stream\r\n\r\n`,
  );
  await once(socket, 'readable');
  return socket;
}

function follow(server: Server, id: string): { seen: TaskEvent[]; ended: Promise<void> } {
  const seen: TaskEvent[] = [];
  const read = async (): Promise<void> => {
    for await (const event of server.client.followEvents(id)) seen.push(event);
  };
  return { seen, ended: read() };
}

const publish = async (server: Server, id: string): Promise<Task> =>
  server.answer(await server.atRest(id), 'approve');

describe.each(oneDialect)('the event stream on %s', (dialect) => {
  const on = sharedServer(dialect);

  it('gives exactly the remainder after every seq', async () => {
    const { server } = on;
    const { id, version } = await server.answer(await server.run(), 'approve');
    const all = await server.events(id);
    expect(all.map(({ seq }) => seq)).toEqual(Array.from({ length: version }, (_, i) => i + 1));

    for (let seq = 0; seq <= version; seq++) {
      const response = await openStream(server, id, { 'last-event-id': String(seq) });
      expect(await eventsIn(response)).toEqual(all.slice(seq));
    }
  });

  it('starts at a cursor, unless Last-Event-ID says where the client has got to since', async () => {
    const { server } = on;
    const { id } = await server.client.cancelTask((await on.server.unstarted()).id);
    const all = await server.events(id);

    expect(await eventsIn(await openStream(server, id, {}, '?cursor=1'))).toEqual(all.slice(1));
    const resumed = await openStream(server, id, { 'last-event-id': '2' }, '?cursor=1');
    expect(await eventsIn(resumed)).toEqual(all.slice(2));
  });

  it('refuses before it begins', async () => {
    const { server } = on;
    const { id } = await on.server.unstarted();
    expect((await openStream(server, id, { 'last-event-id': 'latest' })).status).toBe(400);
    const missing = server.client.followEvents('0'.repeat(20));
    await expect(missing.next()).rejects.toMatchObject({ status: 404 });
  });

  it.each<[string, () => Server | Promise<Server>]>([
    ['the leader', () => on.server],
    ['a process that is not the leader', () => on.world.serve()],
  ])('sends events as they happen, through %s', async (_, start) => {
    // Having run a task, the first server holds the leader lock.
    await on.server.run();
    const server = await start();
    const { id } = await on.server.unstarted();
    const whole = await openStream(server, id);
    const { seen, ended } = follow(server, id);

    void holdCalls(on.world);
    await server.client.startTask(id);
    await eventually('the held request', () => seen.some(({ type }) => type === 'agent/request'));
    answerEverything(on.world);
    await publish(server, id);

    await ended;
    expect(seen).toEqual(await on.server.events(id));
    expect(await eventsIn(whole)).toEqual(seen);
  });

  it('carries on when clients leave', async () => {
    const { server } = on;
    const { id } = await on.server.unstarted();
    const staying = await openStream(server, id);
    const [closing, resetting] = [await idleClient(server, id), await idleClient(server, id)];
    const held = holdCalls(on.world);
    await server.client.startTask(id);
    await held;

    closing.destroy();
    resetting.resetAndDestroy();
    answerEverything(on.world);

    expect(await publish(server, id)).toMatchObject({ status: 'done' });
    expect(await eventsIn(staying)).toEqual(await server.events(id));
    expect(server.program.stderr).toMatch(/^({"level":"info".*\n)*$/);
  });

  it('neither waits for a client that does not read nor drops its events', async () => {
    const { server } = on;
    // 18 MB, which is more than the buffers of both sockets hold.
    const sources = ['潮', '汐', '港'].map((title) => ({ title, text: title.repeat(2_000_000) }));
    const { id } = await server.client.createTask({ brief: 'Tides', sources, start: false });
    const slow = await idleClient(server, id);
    const prompt = await openStream(server, id);

    expect(await server.answer(await server.run(), 'approve')).toMatchObject({ status: 'done' });
    const { version } = await server.client.cancelTask(id);
    const ids = (await eventsIn(prompt)).map(({ seq }) => `id: ${seq}`);
    expect(ids).toHaveLength(version);

    expect(slow.bytesRead).toBeLessThan(1_000_000);
    const late = (await slow.setEncoding('utf8').toArray()).join('');
    expect(late.match(/^id: \d+$/gm)).toEqual(ids);
  });
});

describe('the event stream in the SDK', () => {
  const newWorld = worlds('sqlite');

  it('is resumed after the server stops, and after it is killed', async () => {
    const world = await newWorld();
    const first = await world.serve();
    const restart = (): Promise<Server> => world.serve({ PORT: new URL(first.url).port });
    const { id, version } = await first.unstarted();
    const { seen, ended } = follow(first, id);
    await eventually('the first events', () => seen.length === version);

    expect(await first.program.kill('SIGTERM')).toBe(0);
    const second = await restart();
    const held = holdCalls(world);
    await second.client.startTask(id);
    await held;
    await eventually('more events', () => seen.length > version);
    await second.program.kill();
    answerEverything(world);
    const third = await restart();
    await publish(third, id);

    await ended;
    expect(seen).toEqual(await third.events(id));
  });
});
