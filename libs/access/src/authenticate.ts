import { hash, timingSafeEqual } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '#errors';
import type { Principal } from './roles.js';

const principals = new WeakMap<FastifyRequest, Principal>();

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
    principals.set(request, { actor: 'admin', roles: ['admin'] });
  });
}

/** Who is calling, and under which `Idempotency-Key`. */
export function callerOf(request: FastifyRequest): Principal {
  const principal = principals.get(request);
  if (!principal) throw new Refusal('unauthenticated', 'The route needs a caller.');
  return {
    ...principal,
    idempotencyKey: request.headers['idempotency-key']?.toString() || undefined,
  };
}

/** The caller, as a controller's parameter. */
export const CalledBy = createParamDecorator((_: unknown, context: ExecutionContext) =>
  callerOf(context.switchToHttp().getRequest<FastifyRequest>()),
);
