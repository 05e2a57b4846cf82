import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Role } from './roles.js';

/** Who may call a route. Administrators always may, and a route without this refuses everyone. */
export function Allow(...roles: readonly [Role, ...Role[]]): MethodDecorator {
  const allowed = [...new Set<Role>([...roles, 'admin'])];
  return applyDecorators(RouteConfig({ allowed }), ApiExtension('x-roles', allowed));
}

export const AllowAnyRole = (): MethodDecorator => Allow('author', 'approver', 'auditor');

export const rolesAllowed = ({ routeOptions }: FastifyRequest): readonly Role[] =>
  (routeOptions.config as { allowed?: readonly Role[] }).allowed ?? [];
