export { CalledBy, requireToken } from './authenticate.js';
export { localActor } from './local-actor.js';
