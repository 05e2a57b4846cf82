import { statfs } from 'node:fs/promises';
import { localPrincipal } from '#access';
import { credentialsOf, redactor, type Settings } from '#config';
import { examineMysql } from '#database';
import { Standalone } from '#engine';
import { messageOf, Refusal } from '#errors';
import { examineModels, judgeFolder, judgeMysql, judgeRedis, unreachable } from '#operations';
import type { Finding } from '#operations';
import { Projections } from '#projections';
import { withPlatform } from './platform.js';

const NO_MODELS: Finding = {
  check: 'Models',
  status: 'skipped',
  detail: 'No model is called unless the call can be logged first.',
};

/** Checks all that the product depends on. One failure does not hide another. */
export async function examine(settings: Settings): Promise<Finding[]> {
  const [database, redis] = await Promise.all([ofMysql(settings), ofRedis(settings)]);
  const isUsable = database.every(({ status }) => status !== 'failed');
  const rest = isUsable ? await ofStoreAndModels(settings) : [NO_MODELS];
  const { adminToken = '', secretKey = '' } = settings;
  const redact = redactor(credentialsOf(settings, { adminToken, secretKey }));
  return [...database, ...redis, ...rest].map((one) => ({
    ...one,
    detail: redact(one.detail),
    ...(one.fix && { fix: redact(one.fix) }),
  }));
}

async function ofMysql({ mysql }: Settings): Promise<Finding[]> {
  if (!mysql) return [];
  return examineMysql(mysql).then(
    (facts) => judgeMysql(mysql, facts),
    (error: unknown) => [unreachable('MySQL', 'MYSQL_ADDRESS', messageOf(error))],
  );
}

async function ofRedis({ redis }: Settings): Promise<Finding[]> {
  if (!redis) return [];
  return (await import('#redis')).examineRedis(redis.url).then(
    (facts) => judgeRedis(new URL(redis.url).host, facts),
    (error: unknown) => [unreachable('Redis', 'REDIS_URL', messageOf(error))],
  );
}

async function ofStoreAndModels(settings: Settings): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    // Without Redis, or a call would wait for its turn for as long as that is away.
    await withPlatform({ ...settings, redis: null }, async (app) => {
      const { bavail, bsize } = await statfs(settings.dataDir);
      findings.push(...judgeFolder(settings.dataDir, bavail * bsize));
      findings.push(...(await ofLog(app.get(Projections), settings)));
      findings.push(
        ...(await examineModels(app.get(Standalone), settings.model, localPrincipal())),
      );
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const fix = 'Check DATA_DIR and its disk, SECRET_KEY, and the MYSQL_* settings.';
    findings.push({ check: 'Event log', status: 'failed', detail: error.message, fix }, NO_MODELS);
  }
  return findings;
}

async function ofLog(projections: Projections, { mysql }: Settings): Promise<Finding[]> {
  const halted = (await projections.status()).filter(({ state }) => state === 'halted');
  return [
    {
      check: 'Event log',
      status: 'ok',
      detail: `It opens on ${mysql ? 'MySQL' : 'SQLite'}, with this SECRET_KEY.`,
    },
    ...halted.map(({ name }): Finding => ({
      check: 'Projections',
      status: 'failed',
      detail: `${name} has stopped at a fault.`,
      fix: 'Run "imprimatur projections status" for the event and the reason.',
    })),
  ];
}
