import type { AddressInfo } from 'node:net';
import { HttpException, StandardSchemaValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply } from 'fastify';
import { requireToken } from '#access';
import type { Settings } from '#config';
import { TaskRunner } from '#engine';
import { describeIssues, messageOf, Refusal } from '#errors';
import { Projections } from '#projections';
import { MAX_BODY_BYTES, parseJsonBody, ProblemFilter } from '#rest';
import { HealthController } from './health.controller.js';
import { describeApi } from './openapi.js';
import { openPlatform, type Platform } from './platform.js';
import { ProjectionsController } from './projections.controller.js';

/** Under the ten seconds that Docker waits before it kills. */
const GRACE_MS = 8000;
const OPEN_ROUTES = ['/healthz', '/readyz', '/openapi.json'];

export interface HttpServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the API, keeps the projections current, and runs tasks whenever it is the leader. */
export async function startServer(settings: Settings): Promise<HttpServer> {
  const platform = await openPlatform(settings);
  const app = await listen(platform, settings).catch(async (error: unknown) => {
    await platform.close();
    throw error;
  });
  app.get(Projections).follow();
  // Gives a short log's tables a moment to be built before the server is announced.
  await app
    .get(Projections)
    .readiness()
    .catch(() => undefined);
  const queue = app.get(TaskRunner).runAll(settings.taskConcurrency);

  const { port } = app.getHttpServer().address() as AddressInfo;
  const host = settings.host.includes(':') ? `[${settings.host}]` : settings.host;
  return {
    url: `http://${host}:${port}`,
    async close() {
      await queue.stop(GRACE_MS);
      await app.close();
      await platform.close();
    },
  };
}

async function listen(platform: Platform, settings: Settings): Promise<NestFastifyApplication> {
  const problems = new ProblemFilter(platform.redact);
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    // Event streams never end by themselves, so closing cannot wait for connections.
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
      imports: [platform.module],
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
  requireToken(fastify, platform.secrets.adminToken, OPEN_ROUTES);
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (_request: unknown, body: Buffer) => parseJsonBody(body),
  );
  let description: object | undefined;
  fastify.get('/openapi.json', () => (description ??= describeApi(app, settings.publicUrl)));

  await app.init();
  await fastify.listen({ port: settings.port, host: settings.host }).catch((error: unknown) => {
    throw new Refusal('unavailable', `Cannot listen. Check HOST and PORT. ${messageOf(error)}`);
  });
  return app;
}
