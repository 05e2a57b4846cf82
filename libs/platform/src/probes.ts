import { hash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Role } from '#access';
import type { Settings } from '#config';
import type { Monitor } from '#monitoring';
import type { ProblemFilter } from '#rest';

const METRICS = '/metrics';
const HEALTH = ['/healthz', '/readyz'];
const READERS: readonly Role[] = ['auditor', 'admin'];

/** These are answered however busy the process is, and while it stops. */
export const isProbe = ({ routeOptions: { url = '' } }: FastifyRequest): boolean =>
  url === METRICS || HEALTH.includes(url);

/** Whether it passes the gate unasked. `METRICS_TOKEN` works while the database is away. */
export function isOpenProbe(
  { routeOptions: { url = '' }, headers }: FastifyRequest,
  { metricsToken }: Pick<Settings, 'metricsToken'>,
): boolean {
  if (url !== METRICS || metricsToken === undefined) return HEALTH.includes(url);
  const given = /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', metricsToken, 'buffer'));
}

/** It tells how much is written, with which models and for which channels, so it is not open. */
export function serveMetrics(
  server: FastifyInstance,
  monitor: Monitor,
  problems: ProblemFilter,
): void {
  server.route({
    method: 'GET',
    url: METRICS,
    config: { allowed: READERS },
    // Nest's filter reaches only the routes that are added after it.
    errorHandler: (error, _request, reply) => problems.answer(error, reply),
    handler: async (_request, reply) =>
      reply.type(monitor.metrics.registry.contentType).send(await monitor.scrape()),
  });
}
