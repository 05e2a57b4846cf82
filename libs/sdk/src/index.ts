export { ApiError } from './api-error.js';
export { ImprimaturClient } from './client.js';
export type { FollowOptions } from './client.js';
export type { ClientOptions, CommandOptions } from './connection.js';
export type { Moment, Span } from './history-client.js';
export type { Figures, ModelTest, VerificationRecord } from './operations-client.js';
export * from './types.js';
export type { ErasedDocument, SourceUses } from './recall-client.js';
