import { accessEvents } from '#access';
import { erasuresProjection, holdEvents, transferEvents } from '#audit';
import { batchesProjection, batchEvents, uploadEvents } from '#batches';
import { blueprintPipeline } from '#blueprint';
import { catalogEvents } from '#catalog';
import type { Redact, Settings } from '#config';
import { publicationsProjection } from '#dossier';
import { pinEvents, runnableTasks, type Channel, type Pipeline } from '#engine';
import type { EventTypes } from '#event-log';
import { documentsProjection, knowledgeEvents } from '#knowledge';
import { mcpEvents } from '#mcp';
import { httpTransport, modelEvents, type Transport } from '#models';
import { destinationEvents, noticeEvents } from '#notices';
import { figuresProjection } from '#operations';
import { ServiceClient } from '#outbound';
import type { Projection } from '#projections';
import { configuredChannels } from '#publishing';
import { recallEvents, tracesProjection } from '#recall';
import {
  approvalsProjection,
  forksProjection,
  taskKeysProjection,
  tasksProjection,
  timelineProjection,
} from '#task-api';
import { taskEvents } from '#tasks';
import { toolEvents, type Replacements } from '#tools';
import type { Network } from '#web';
import { writingPipelines } from '#writing';

export const eventTypes: readonly EventTypes[] = [
  taskEvents,
  modelEvents,
  toolEvents,
  pinEvents,
  catalogEvents,
  holdEvents,
  transferEvents,
  accessEvents,
  knowledgeEvents,
  recallEvents,
  mcpEvents,
  noticeEvents,
  destinationEvents,
  batchEvents,
  uploadEvents,
];

export const projections = [
  tasksProjection,
  approvalsProjection,
  timelineProjection,
  runnableTasks,
  erasuresProjection,
  forksProjection,
  publicationsProjection,
  documentsProjection,
  tracesProjection,
  figuresProjection,
  taskKeysProjection,
  batchesProjection,
] as readonly Projection[];

/** What plugs into the engine. */
export interface Plugins {
  readonly pipelines: readonly Pipeline[];
  readonly channels: readonly Channel[];
  readonly transport: Transport;
  readonly tools?: Replacements;
  /** How pages are reached. By default, through this machine's resolver and sockets. */
  readonly network?: Network;
}

export function builtInPlugins(settings: Settings, redact: Redact): Plugins {
  // It keeps no connection open, so there is nothing to close.
  const client = new ServiceClient(settings.proxy, settings.channels.timeoutMs);
  return {
    pipelines: [...writingPipelines, blueprintPipeline],
    channels: configuredChannels(settings, client, redact),
    transport: httpTransport(settings, redact),
  };
}
