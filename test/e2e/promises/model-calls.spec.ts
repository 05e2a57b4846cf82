import { describe, expect, it } from '@jest/globals';
import { rawRequests } from '../../support/raw-requests.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import type { Role } from '../../support/stand-in/answers.js';
import type { Rule } from '../../support/stand-in/rules.js';
import { dialects } from '../../support/stores.js';
import { paidBodies } from '../../support/task-history.js';
import { bodiesSince } from '../../support/task-steps.js';

/** So that requests are also sent again, put again with a correction, and made for a rewrite. */
const BUMPY: Rule[] = [
  { role: 'research', status: 503, times: 1 },
  { role: 'outline', nonsense: true, times: 1 },
  { role: 'write', reset: 'midway', times: 1 },
  { failReview: true, times: 1 },
];

const hex = (body: string | Buffer): string => Buffer.from(body).toString('hex');

describe.each(dialects)('on %s', (dialect) => {
  const scene = sharedServer(dialect, { LLM_MAX_RETRIES: '1' });

  describe('promise 2: what a model saw is in the log', () => {
    it.each([
      ['English', harbourTask({ tone: 'Dry "as" {dust} \\ 🌊 \u2028 $text' })],
      ['Chinese', teaTask()],
    ])('byte for byte, in %s', async (_, request) => {
      const { server, world } = scene;
      const earlier = world.model.received.length;
      world.model.script(...BUMPY);

      const task = await server.answer(await server.run(request), 'request_changes', 'Shorter ✂');

      expect(task.approval?.kind).toBe('publish');
      const received = world.model.received.slice(earlier).map(({ bytes }) => hex(bytes));
      const listed = (await server.calls(task.id)).map((call) => JSON.stringify(call.request));
      expect(listed.map(hex).sort()).toEqual(received.toSorted());
      expect((await rawRequests(world.store, task.id)).map(hex).sort()).toEqual(
        received.toSorted(),
      );
    });

    it('before it is sent, each time that it is', async () => {
      const { server, world } = scene;
      const { id } = await server.client.createTask(harbourTask({ start: false }));
      const earlier = world.model.received.length;
      const committed: boolean[] = [];
      world.model.script(...BUMPY);
      world.model.onCall = async ({ bytes }) => {
        const copies = (bodies: string[]): number =>
          bodies.filter((body) => body === String(bytes)).length;
        const sent = copies(bodiesSince(world, earlier));
        committed.push(copies(await rawRequests(world.store, id)) >= sent);
      };

      await server.client.startTask(id);

      expect((await server.atRest(id)).approval?.kind).toBe('publish');
      expect(committed).toEqual(bodiesSince(world, earlier).map(() => true));
    });

    it('or it waits until the log takes it', async () => {
      const { server, world } = scene;
      const earlier = world.model.received.length;
      const refusal =
        dialect === 'mysql'
          ? "IF NEW.type = 'agent/request' THEN SIGNAL SQLSTATE '45000'; END IF"
          : "WHEN NEW.type = 'agent/request' BEGIN SELECT RAISE(ABORT, 'refused'); END";
      await world.store.sql(
        `CREATE TRIGGER refuse BEFORE INSERT ON event_log FOR EACH ROW ${refusal}`,
      );

      const { id } = await server.client.createTask(harbourTask());
      await server.program.printed(new RegExp(`${id} is held up`));
      const sent = bodiesSince(world, earlier);
      await world.store.sql('DROP TRIGGER refuse');

      expect(sent).toEqual([]);
      expect((await server.atRest(id)).approval?.kind).toBe('publish');
    });
  });

  describe('promise 3: nothing logged is paid for twice', () => {
    it.each<Role>(['write', 'review', 'rewrite'])(
      'when a task is retried after one %s call of several failed',
      async (role) => {
        const { server, world } = scene;
        world.model.script({ role, status: 400, times: 1 }, { failReview: true, times: 2 });
        const { id, status } = await server.run();
        expect(status).toBe('failed');
        const answered = (await server.calls(id)).filter(({ response }) => response);
        expect(answered.map((call) => call.role)).toContain(role);
        const paid = await paidBodies(server, id);
        const earlier = world.model.received.length;

        await server.client.retryTask(id);

        expect((await server.atRest(id)).approval?.kind).toBe('publish');
        expect(bodiesSince(world, earlier).filter((body) => paid.includes(body))).toEqual([]);
      },
    );
  });

  describe('promise 5: nothing is made up to keep going', () => {
    const invented = 'The harbour was a marvel.[E999] See https://example.org/unread';

    it.each<[string, Rule, string]>([
      ['is down', { status: 500 }, 'model_server'],
      ['has no balance', { status: 402 }, 'model_no_balance'],
      ['talks nonsense', { nonsense: true }, 'unusable_reply'],
      ['says nothing', { content: '' }, 'unusable_reply'],
      ['is cut off', { finishReason: 'length' }, 'unusable_reply'],
      ['cites what was not retrieved', { content: invented }, 'unusable_reply'],
    ])('when the model %s, the task says so and can be retried', async (_, rule, code) => {
      const { server, world } = scene;
      world.model.script({ role: 'write', ...rule });

      const task = await server.run();

      expect(task).toMatchObject({ status: 'failed', article: null, extractive: false });
      expect(task.error).toMatchObject({ code, stage: 'write' });
      const writes = (await server.calls(task.id)).filter(({ role }) => role === 'write');
      expect(new Set(writes.map(({ request }) => request.model)).size).toBe(1);

      world.model.script();
      await server.client.retryTask(task.id);
      const retried = await server.atRest(task.id);
      expect(retried).toMatchObject({ approval: { kind: 'publish' }, error: null });
      const source = harbourTask().sources?.[0]?.text ?? '';
      const found = retried.article?.citations.map(({ quote }) => source.includes(quote));
      expect(new Set(found)).toEqual(new Set([true]));
    });
  });
});
