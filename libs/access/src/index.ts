export { Allow, AllowAnyRole, rolesAllowed } from './allow.js';
export { CalledBy, callerOf, requireToken } from './authenticate.js';
export { localActor } from './local-actor.js';
export { holdsAny, Role, type Principal } from './roles.js';
