import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import type { Connection } from 'mysql2/promise';
import type { Finding } from '#operations';
import { ended, jsonOf } from '../../support/command-line.js';
import { connectTo, hasMysql, redisUrl } from '../../support/stores.js';
import { World } from '../../support/world.js';
import { worlds } from '../../support/worlds.js';

async function doctor(
  world: World,
  env: Record<string, string>,
  code: number,
): Promise<Record<string, Finding>> {
  const { findings } = await jsonOf<{ findings: Finding[] }>(
    world.cli(['doctor', '--json'], env),
    code,
  );
  return Object.fromEntries(findings.map((finding) => [finding.check, finding]));
}

describe('doctor', () => {
  const newWorld = worlds('sqlite');

  it('says which call to which tier fails and what to do, and logs every call', async () => {
    const world = await newWorld();
    world.model.script(
      { status: 401, times: 1, error: { message: 'Bad key sk-canary-0123456789' } },
      { containing: 'get_ticket_number', content: 'It is 7.', times: 1 },
    );

    const { stdout } = await ended(
      world.cli(['doctor'], { LLM_API_KEY: 'sk-canary-0123456789' }),
      1,
    );

    expect(stdout).toMatch(
      /^FAILED +Model fast, structured call .*401.*\n +Fix: Check LLM_API_KEY/m,
    );
    expect(stdout).toMatch(/^FAILED +Model fast, tool call .*\n +Fix: .*--tool-call-parser/m);
    expect(stdout).toMatch(/^ok +Model strong, structured call .*\nok +Model strong, tool call/m);
    expect(stdout).not.toContain('canary');
    const logged = await world.store.sql("SELECT id FROM event_log WHERE type = 'agent/request'");
    expect(logged).toHaveLength(world.model.received.length);
  });
});

(hasMysql ? describe : describe.skip)(
  'an account that needs TLS and has the least privileges',
  () => {
    const user = `test_${randomBytes(6).toString('hex')}`;
    let [world, root, database] = [] as unknown as [World, Connection, string];
    let env: Record<string, string>;
    beforeAll(async () => {
      world = await World.create('mysql');
      const { mysql } = world.store.settings();
      database = mysql?.database ?? '';
      root = await connectTo({ ...mysql, database: undefined });
      await root.query(`CREATE USER ${user} IDENTIFIED BY 'a-password' REQUIRE SSL`);
      await root.query(`GRANT SELECT, INSERT, UPDATE, CREATE ON ${database}.* TO ${user}`);
      const [[folder]] = (await root.query('SELECT @@datadir AS path')) as unknown as [
        [{ path: string }],
      ];
      env = {
        MYSQL_USERNAME: user,
        MYSQL_PASSWORD: 'a-password',
        MYSQL_TLS: 'ca',
        MYSQL_TLS_CA_FILE: join(folder.path, 'ca.pem'),
      };
    });
    afterAll(async () => {
      await root.query(`DROP USER ${user}`);
      await root.end();
      await world.close();
    });

    it('is told what it lacks, and is healthy once it has run the fix', async () => {
      const before = await doctor(world, env, 1);
      expect(before['MySQL privileges']?.detail).toBe(
        'The account lacks DELETE, DROP, CREATE VIEW.',
      );
      expect(before['Models']?.status).toBe('skipped');
      expect(world.model.received).toEqual([]);

      await root.query(before['MySQL privileges']?.fix ?? '');

      const after = await doctor(world, { ...env, REDIS_URL: redisUrl ?? '' }, 0);
      expect(after['MySQL']?.detail).toContain('over TLS');
      expect(after['Redis']?.status).toBe(redisUrl && 'ok');
    });

    it('publishes and rebuilds', async () => {
      const server = await world.serve(env);
      expect((await server.answer(await server.run(), 'approve')).status).toBe('done');
      await ended(world.cli(['projections', 'rebuild', 'tasks'], env), 0);
      expect(await world.store.sql('SELECT status FROM tasks')).toEqual([{ status: 'done' }]);
      expect(server.program.stderr).not.toMatch(/"level":"(warn|error)"/);
    });

    // A new account, since MySQL skips the exchange of keys for one that it has seen.
    it('signs in with a password on loopback, with no setting for TLS', async () => {
      const plain = `${user}_plain`;
      await root.query(
        `CREATE USER ${plain} IDENTIFIED WITH caching_sha2_password BY 'a-password'`,
      );
      try {
        await root.query(`GRANT ALL ON ${database}.* TO ${plain}`);
        const found = await doctor(
          world,
          { MYSQL_USERNAME: plain, MYSQL_PASSWORD: 'a-password', MYSQL_TLS: '' },
          0,
        );
        expect(found['MySQL']?.detail).toContain('without TLS');
      } finally {
        await root.query(`DROP USER ${plain}`);
      }
    });

    it('names the settings when any other command meets an unknown authority', async () => {
      const MYSQL_ADDRESS = `localhost:${world.store.settings().mysql?.port}`;
      const untrusting = { ...env, MYSQL_ADDRESS, MYSQL_TLS: 'true', MYSQL_TLS_CA_FILE: '' };
      const { stderr } = await ended(world.cli(['projections', 'status'], untrusting), 1);
      expect(stderr).toMatch(/certificate.*MYSQL_TLS_CA_FILE/);
    });

    it.each([
      ['another name', {}, 'MYSQL_TLS=ca'],
      ['an unknown authority', { MYSQL_TLS_CA_FILE: '' }, 'MYSQL_TLS_CA_FILE'],
    ])('refuses a certificate of %s', async (_, more, fix) => {
      const MYSQL_ADDRESS = `localhost:${world.store.settings().mysql?.port}`;
      const { MySQL } = await doctor(
        world,
        { ...env, MYSQL_ADDRESS, MYSQL_TLS: 'true', ...more },
        1,
      );
      expect(MySQL?.status).toBe('failed');
      expect(MySQL?.fix).toContain(fix);
    });
  },
);
