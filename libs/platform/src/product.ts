import { accessEvents } from '#access';
import { erasuresProjection, holdEvents, transferEvents } from '#audit';
import type { Redact, Settings } from '#config';
import { publicationsProjection } from '#dossier';
import { pinEvents, runnableTasks, type Channel, type Pipeline } from '#engine';
import type { EventTypes } from '#event-log';
import { httpTransport, modelEvents, type Transport } from '#models';
import { figuresProjection } from '#operations';
import type { Projection } from '#projections';
import { fileChannel } from '#publishing';
import {
  approvalsProjection,
  forksProjection,
  ruleEvents,
  tasksProjection,
  timelineProjection,
} from '#task-api';
import { taskEvents } from '#tasks';
import { toolEvents } from '#tools';
import { writingPipelines } from '#writing';

export const eventTypes: readonly EventTypes[] = [
  taskEvents,
  modelEvents,
  toolEvents,
  pinEvents,
  ruleEvents,
  holdEvents,
  transferEvents,
  accessEvents,
];

export const projections = [
  tasksProjection,
  approvalsProjection,
  timelineProjection,
  runnableTasks,
  erasuresProjection,
  forksProjection,
  publicationsProjection,
  figuresProjection,
] as readonly Projection[];

/** What plugs into the engine. */
export interface Plugins {
  readonly pipelines: readonly Pipeline[];
  readonly channels: readonly Channel[];
  readonly transport: Transport;
}

export function builtInPlugins(settings: Settings, redact: Redact): Plugins {
  return {
    pipelines: writingPipelines,
    channels: [fileChannel(settings.dataDir)],
    transport: httpTransport(settings, redact),
  };
}
