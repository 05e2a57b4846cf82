import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Monitor } from '#monitoring';
import { isTaskId } from '#tasks';
import { isProbe } from './probes.js';
import { isEventStream } from './traffic.js';

const HEADER = 'x-request-id';
/** nginx's status for a caller who left before the answer. */
const LEFT = 499;

/** The caller's own, unless it is something that does not belong in a log. */
export function requestIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers[HEADER];
  return typeof given === 'string' && /^[\w.:=/+-]{1,128}$/.test(given) ? given : randomUUID();
}

function taskIdIn(holder: unknown): string | undefined {
  const { id } = (holder ?? {}) as { id?: unknown };
  return typeof id === 'string' && isTaskId(id) ? id : undefined;
}

const isAboutTask = ({ routeOptions }: FastifyRequest): boolean =>
  routeOptions.url?.startsWith('/api/v1/tasks') === true;

/** Returns each request's id, and reports the request once it is over. Add it before other hooks. */
export function reportExchanges(server: FastifyInstance, monitor: Monitor): void {
  const created = new WeakMap<FastifyRequest, string | undefined>();
  server.addHook('onRequest', (request, { raw }, done) => {
    const began = performance.now();
    // On the raw response, which is all that a stream or a download writes to.
    raw.setHeader(HEADER, request.id);
    raw.once('close', () =>
      monitor.answered({
        requestId: request.id,
        method: request.method,
        route: request.routeOptions.url,
        status: raw.headersSent ? raw.statusCode : LEFT,
        durationMs: performance.now() - began,
        taskId:
          created.get(request) ?? (isAboutTask(request) ? taskIdIn(request.params) : undefined),
        traceparent: request.headers['traceparent']?.toString(),
        isProbe: isProbe(request),
        isStream: isEventStream(request),
      }),
    );
    done();
  });
  server.addHook('preSerialization', (request, reply, payload, done) => {
    if (reply.statusCode === 201 && isAboutTask(request)) created.set(request, taskIdIn(payload));
    done(null, payload);
  });
}
