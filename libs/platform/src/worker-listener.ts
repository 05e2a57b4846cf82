import { NotFoundException, type INestApplicationContext } from '@nestjs/common';
import { Gate } from '#access';
import type { Redact, Settings } from '#config';
import type { Monitor } from '#monitoring';
import { ProblemFilter } from '#rest';
import { reportExchanges, requestIdOf } from './exchanges.js';
import { listenOn, urlOf } from './listen.js';
import { isHealthCheck, serveMetrics } from './probes.js';
import { Readiness } from './readiness.js';

interface Parts {
  readonly app: INestApplicationContext;
  readonly monitor: Monitor;
  readonly redact: Redact;
  readonly needsRedis: boolean;
}

/** A worker's health checks and metrics, and no other route. Undefined without `WORKER_PORT`. */
export async function listenAsWorker(
  settings: Settings,
  { app, monitor, redact, needsRedis }: Parts,
): Promise<{ url: string; close(): Promise<void> } | undefined> {
  const { host, workerPort } = settings;
  if (workerPort === undefined) return undefined;
  const { fastify } = await import('fastify');
  const problems = new ProblemFilter(redact);
  const server = fastify({ forceCloseConnections: true, genReqId: requestIdOf });
  server.setErrorHandler((error, _request, reply) => problems.answer(error, reply));
  server.setNotFoundHandler((_request, reply) =>
    problems.answer(
      new NotFoundException('A worker has only /healthz, /readyz and /metrics.'),
      reply,
    ),
  );
  server.removeAllContentTypeParsers();
  reportExchanges(server, monitor);
  app.get(Gate).guard(server, (request) => request.is404 || isHealthCheck(request));
  server.get('/healthz', () => ({ status: 'ok' }));
  server.get('/readyz', async () => ({
    status: 'ok',
    notes: await app.get(Readiness).check({ needsRedis }),
  }));
  serveMetrics(server, monitor, problems, settings);
  const port = await listenOn(server, host, workerPort, 'WORKER_PORT');
  return { url: urlOf(host, port), close: () => server.close() };
}
