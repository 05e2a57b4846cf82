import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, Logger } from '@nestjs/common';
import type { ArgumentsHost, ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Redact } from '#config';
import { codeOf, Overloaded, Refusal, type RefusalKind } from '#errors';
import { Throttled } from './throttled.js';

export const MAX_BODY_BYTES = 32 * 1024 * 1024;

/** An RFC 9457 problem document. */
export const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
});
export type Problem = z.infer<typeof Problem>;

const STATUSES: Readonly<Record<RefusalKind, number>> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  gone: 410,
  too_large: 413,
  key_reused: 422,
  untrusted_log: 500,
  unavailable: 503,
};

function detailOf({ cause, message }: HttpException, bodyLimit: number): string {
  const kib = bodyLimit / 1024;
  const limit = kib < 1024 ? `${kib} KiB` : `${kib / 1024} MiB`;
  const details: Readonly<Record<string, string>> = {
    FST_ERR_CTP_BODY_TOO_LARGE: `The request body is larger than the limit of ${limit}.`,
    FST_ERR_CTP_INVALID_MEDIA_TYPE:
      'The request body must be sent as application/json, or a lone file as application/octet-stream.',
  };
  return details[codeOf(cause) ?? ''] ?? message;
}

export function toProblem(error: unknown, bodyLimit = MAX_BODY_BYTES): Problem {
  const problem = (status: number, detail: string): Problem => ({
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    detail,
  });
  if (error instanceof Refusal) return problem(STATUSES[error.kind], error.message);
  if (!(error instanceof HttpException)) return problem(500, "The server's log has the cause.");
  return problem(error.getStatus(), detailOf(error, bodyLimit));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly logger = new Logger('Http');

  constructor(private readonly redact: Redact) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  answer(error: unknown, reply: FastifyReply): void {
    const problem = toProblem(error, reply.request.routeOptions.bodyLimit);
    if (problem.status === 500) this.logger.error(error, { requestId: reply.request.id });
    if (reply.sent) return void reply.raw.destroy();
    if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
    if (problem.status === 503) reply.header('retry-after', '1');
    if (error instanceof Throttled || error instanceof Overloaded)
      reply.header('retry-after', error.seconds);
    // Closing on a client that is still sending would break its write, and it would never see this.
    if (problem.status === 413) reply.removeHeader('connection');
    const body = JSON.stringify({ ...problem, detail: this.redact(problem.detail) });
    void reply.status(problem.status).type('application/problem+json').send(body);
  }
}
