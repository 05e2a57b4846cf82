export { projectionBuildsTable } from './builds.js';
export type { EntryProjection, Projection, StateProjection } from './projection.js';
export { Projections, type ProjectionStatus } from './projections.js';
