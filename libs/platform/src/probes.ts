import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Role } from '#access';
import type { Settings } from '#config';
import type { Monitor } from '#monitoring';
import type { ProblemFilter } from '#rest';

const METRICS = '/metrics';
const HEALTH = ['/healthz', '/readyz'];
const READERS: readonly Role[] = ['auditor', 'admin'];

export const isHealthCheck = ({ routeOptions: { url = '' } }: FastifyRequest): boolean =>
  HEALTH.includes(url);

/** These are answered however busy the process is, and while it stops. */
export const isProbe = (request: FastifyRequest): boolean =>
  request.routeOptions.url === METRICS || isHealthCheck(request);

/** It tells how much is written, with which models and for which channels, so it is not open. */
export function serveMetrics(
  server: FastifyInstance,
  monitor: Monitor,
  problems: ProblemFilter,
  { metricsToken }: Pick<Settings, 'metricsToken'>,
): void {
  server.route({
    method: 'GET',
    url: METRICS,
    // Its own token works while the database is away.
    config: { allowed: READERS, ownToken: metricsToken },
    // Nest's filter reaches only the routes that are added after it.
    errorHandler: (error, _request, reply) => problems.answer(error, reply),
    handler: async (_request, reply) =>
      reply.type(monitor.metrics.registry.contentType).send(await monitor.scrape()),
  });
}
