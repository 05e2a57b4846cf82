import { hash, timingSafeEqual } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '#errors';
import type { Caller } from '#event-log';

const actors = new WeakMap<FastifyRequest, string>();

const fingerprint = (token: string): Buffer => hash('sha256', token, 'buffer');

/** Refuses every route but the open ones. It runs before a body is read, which a guard would not. */
export function requireToken(server: FastifyInstance, adminToken: string, open: string[]): void {
  const expected = fingerprint(adminToken);
  server.addHook('onRequest', async (request) => {
    if (open.includes(request.routeOptions.url ?? '')) return;
    const token = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token === undefined) {
      throw new Refusal('unauthenticated', 'Send the header "Authorization: Bearer <token>".');
    }
    if (!timingSafeEqual(fingerprint(token), expected)) {
      throw new Refusal('unauthenticated', 'The token is not valid.');
    }
    actors.set(request, 'admin');
  });
}

/** A controller's parameter: who is calling, and under which `Idempotency-Key`. */
export const CalledBy = createParamDecorator((_: unknown, context: ExecutionContext): Caller => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  const actor = actors.get(request);
  if (actor === undefined) throw new Refusal('unauthenticated', 'The route needs a caller.');
  return { actor, idempotencyKey: request.headers['idempotency-key']?.toString() || undefined };
});
