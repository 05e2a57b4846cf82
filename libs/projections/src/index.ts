export { describeFault, projectionBuildsTable, type CheckReport, type Job } from './build.js';
export type { EntryProjection, Projection, StateProjection } from './projection.js';
export { Projections } from './projections.js';
export { describeProgress, ProjectionStatus, type BuildStatus } from './status.js';
