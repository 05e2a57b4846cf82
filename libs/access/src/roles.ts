import { z } from 'zod';
import type { Caller } from '#event-log';

export const Role = z.enum(['author', 'approver', 'auditor', 'admin']);
export type Role = z.infer<typeof Role>;

/** Someone who has proved who they are. */
export interface Principal extends Caller {
  readonly roles: readonly Role[];
}

/** An administrator can do whatever any role can. */
export const holdsAny = (roles: readonly Role[], wanted: readonly Role[]): boolean =>
  roles.includes('admin') || wanted.some((role) => roles.includes(role));
