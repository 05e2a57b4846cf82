import helmet from '@fastify/helmet';
import { HttpException, StandardSchemaValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { errorCodes, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';
import { Gate } from '#access';
import { SHEET_ROUTES } from '#batches';
import { packagePath, type Settings } from '#config';
import { describeIssues, Refusal } from '#errors';
import { acceptUploads } from '#knowledge';
import { mcpServerModule } from '#mcp-server';
import type { Monitor } from '#monitoring';
import {
  answerClientError,
  MAX_BODY_BYTES,
  MAX_HEADER_BYTES,
  parseJsonBody,
  ProblemFilter,
} from '#rest';
import { isForAdminUi, serveAdminUi } from './admin-ui.js';
import { reportExchanges, requestIdOf } from './exchanges.js';
import { HealthController } from './health.controller.js';
import { listenOn, siteOf } from './listen.js';
import { describeApi } from './openapi.js';
import type { Platform } from './platform.js';
import { isHealthCheck, isProbe, serveMetrics } from './probes.js';
import { ProjectionsController } from './projections.controller.js';
import { Traffic } from './traffic.js';

const REQUEST_TIMEOUT_MS = 600_000;

const FILE_ROUTES = [
  '/api/v1/sources/read',
  '/api/v1/drafts/read',
  '/api/v1/tasks/:id/import',
  '/api/v1/tasks/:id/images',
  ...SHEET_ROUTES,
];

interface Listening {
  readonly app: NestFastifyApplication;
  readonly port: number;
  readonly monitor: Monitor;
  readonly traffic: Traffic;
}

export async function listen(platform: Platform, settings: Settings): Promise<Listening> {
  const problems = new ProblemFilter(platform.redact);
  const { trustedProxies } = settings.access;
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    http: { maxHeaderSize: MAX_HEADER_BYTES },
    clientErrorHandler: answerClientError,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    genReqId: requestIdOf,
    // Or a body that never comes would keep its request's place.
    requestTimeout: REQUEST_TIMEOUT_MS,
    // Requests have had their grace period by then.
    forceCloseConnections: true,
    // The router refuses a malformed URL before any filter can.
    frameworkErrors: (
      { message, statusCode = 500 }: FastifyError,
      _: unknown,
      reply: FastifyReply,
    ) => problems.answer(new HttpException(message, statusCode), reply),
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    {
      module: class HttpModule {},
      imports: [platform.module, mcpServerModule(platform.redact)],
      controllers: [HealthController, ProjectionsController],
    },
    adapter,
    { bodyParser: false, abortOnError: false },
  );
  app.useGlobalFilters(problems);
  app.useGlobalPipes(
    new StandardSchemaValidationPipe({
      exceptionFactory: (issues) => new Refusal('invalid', describeIssues(issues)),
    }),
  );

  const fastify = app.getHttpAdapter().getInstance();
  const monitor = await (await import('#monitoring')).Monitor.start(app, settings);
  reportExchanges(fastify, monitor);
  await fastify.register(helmet, {
    // Nothing but the UI's page, which has its own policy, is meant to be rendered.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    strictTransportSecurity: /^https:/i.test(siteOf(settings)) && { includeSubDomains: false },
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
  const isStatic = (request: FastifyRequest): boolean =>
    request.routeOptions.url === '/openapi.json' || isForAdminUi(request);
  const traffic = new Traffic(settings);
  traffic.limit(fastify, (request) => isProbe(request) || isStatic(request));
  monitor.metrics.gauge('http_requests_open', 'Requests being answered', () => traffic.requests);
  monitor.metrics.gauge('event_streams_open', 'Open event streams', () => traffic.streams);
  app.get(Gate).guard(fastify, (request) => isHealthCheck(request) || isStatic(request));
  serveMetrics(fastify, monitor, problems, settings);
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (_request: unknown, body: Buffer) => parseJsonBody(body),
  );
  await acceptUploads(fastify);
  // A route that takes a file reads the stream itself, under its own limit.
  fastify.addContentTypeParser('application/octet-stream', (request, stream, done) => {
    if (FILE_ROUTES.includes(request.routeOptions.url ?? '')) done(null, stream);
    else done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });
  let description: object | undefined;
  fastify.get('/openapi.json', () => (description ??= describeApi(app, settings.publicUrl)));
  await serveAdminUi(fastify, packagePath('dist/admin'));

  await app.init();
  const port = await listenOn(fastify, settings.host, settings.port, 'PORT');
  return { app, port, monitor, traffic };
}
