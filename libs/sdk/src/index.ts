export { ApiError } from './api-error.js';
export { ImprimaturClient } from './client.js';
export type { ClientOptions, CommandOptions, FollowOptions } from './client.js';
export * from './types.js';
