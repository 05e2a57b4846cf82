import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '#errors';
import type { Grant } from '../credentials/grant.js';
import type { Principal } from '../roles.js';
import { actorOf } from '../users/user.js';
import { networkOf } from './limits.js';

export const grants = new WeakMap<FastifyRequest, Grant>();

function grantOf(request: FastifyRequest): Grant {
  const grant = grants.get(request);
  if (!grant) throw new Refusal('unauthenticated', 'The route needs a caller.');
  return grant;
}

/** Who is calling, and under which `Idempotency-Key`. */
export function callerOf(request: FastifyRequest): Principal {
  const { user, roles } = grantOf(request);
  const idempotencyKey = request.headers['idempotency-key']?.toString() || undefined;
  return { actor: actorOf(user.username), roles, idempotencyKey };
}

/** Whose share of the server a request takes. Null for `ADMIN_TOKEN`, which has no limits. */
export function partyOf(request: FastifyRequest): string | null {
  const grant = grants.get(request);
  if (!grant) return networkOf(request.ip);
  return grant.via === 'admin_token' ? null : actorOf(grant.user.username);
}

const requestOf = (context: ExecutionContext): FastifyRequest =>
  context.switchToHttp().getRequest<FastifyRequest>();

/** The caller, as a controller's parameter. */
export const CalledBy = createParamDecorator((_: unknown, context: ExecutionContext) =>
  callerOf(requestOf(context)),
);

export const Granted = createParamDecorator((_: unknown, context: ExecutionContext) =>
  grantOf(requestOf(context)),
);
