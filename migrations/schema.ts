import { verificationsTable } from '#audit';
import { bindTable } from '#database';
import { eventLogTable } from '#event-log';
import { projectionBuildsTable } from '#projections';
import { dialect } from './drizzle.config.js';

// Projections' tables are not here: they are made at run time, from their definitions.
export const eventLog = bindTable(eventLogTable, dialect);
export const projectionBuilds = bindTable(projectionBuildsTable, dialect);
export const logVerifications = bindTable(verificationsTable, dialect);
