import { applyDecorators, SetMetadata, type Type } from '@nestjs/common';
// The package's main entry would load all of Fastify into every command.
import { RouteConfig } from '@nestjs/platform-fastify/decorators/route-config.decorator.js';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '#errors';
import { holdsAny, type Role } from './roles.js';

const ALLOWED = Symbol('allowed roles');

/** Who may call a route. Administrators always may, and a route without this refuses everyone. */
export function Allow(...roles: readonly [Role, ...Role[]]): MethodDecorator {
  const allowed = [...new Set<Role>([...roles, 'admin'])];
  return applyDecorators(
    RouteConfig({ allowed }),
    ApiExtension('x-roles', allowed),
    SetMetadata(ALLOWED, allowed),
  );
}

export const AllowAnyRole = (): MethodDecorator => Allow('author', 'approver', 'auditor');

export const rolesAllowed = ({ routeOptions }: FastifyRequest): readonly Role[] =>
  (routeOptions.config as { allowed?: readonly Role[] }).allowed ?? [];

/** For whatever offers a route's work in another way, and so has to ask for the same roles. */
export function rolesOfRoute<C>(controller: Type<C>, method: keyof C): readonly Role[] {
  const handler = (controller.prototype as C)[method] as object;
  return (Reflect.getMetadata(ALLOWED, handler) as Role[] | undefined) ?? [];
}

export function requireRole(roles: readonly Role[], allowed: readonly Role[]): void {
  if (allowed.length === 0) throw new Refusal('forbidden', 'This route allows no one.');
  if (holdsAny(roles, allowed)) return;
  throw new Refusal('forbidden', `This needs the role ${allowed.join(' or ')}.`);
}
