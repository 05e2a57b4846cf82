import { Logger, type DynamicModule, type INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { accessModule } from '#access';
import { AuditModule, CheckpointFile, Checkpointer, RETENTION_DAYS, Signer } from '#audit';
import { batchEvents, BatchesModule } from '#batches';
import { BlueprintModule } from '#blueprint';
import { Catalog, catalogEvents, CatalogModule, Craft } from '#catalog';
import { CitationsModule } from '#citations';
import { credentialsOf, loadSecrets, redactor } from '#config';
import type { Redact, Secrets, Settings } from '#config';
import { Database } from '#database';
import { DocumentParser } from '#documents';
import { DossierModule } from '#dossier';
import { Backlog, CHANNELS, EngineModule, Pins, Pipelines, SHARED_LINES } from '#engine';
import { EventLog, Seal } from '#event-log';
import { KNOWLEDGE_LIST_TYPES, KnowledgeModule } from '#knowledge';
import { Links, mcpEvents, mcpModule } from '#mcp';
import { ModelClient } from '#models';
import { noticeEvents, noticeProjections, noticesModule } from '#notices';
import { OperationsModule } from '#operations';
import { Projections } from '#projections';
import { PublishingModule } from '#publishing';
import { RecallModule } from '#recall';
import type { SharedRedis } from '#redis';
import { Retriever } from '#retrieval';
import { LIST_TYPES, TaskApiModule } from '#task-api';
import { Web } from '#web';
import { writingCraft, WritingModule } from '#writing';
import { processLogger } from './logger.js';
import { builtInPlugins, eventTypes, projections, type Plugins } from './product.js';
import { Readiness } from './readiness.js';
import { researchProviders } from './research.js';

/** The product on an open store, ready to be put behind HTTP or a command line. */
export interface Platform {
  readonly module: DynamicModule;
  readonly secrets: Secrets;
  readonly redact: Redact;
  readonly redis: SharedRedis | undefined;
  close(): Promise<void>;
}

export async function openPlatform(settings: Settings, given?: Plugins): Promise<Platform> {
  const secrets = loadSecrets(settings);
  const redact = redactor(credentialsOf(settings, secrets));
  Logger.overrideLogger(processLogger(settings, redact));

  const database = await Database.open(settings);
  const log = await EventLog.open(database, secrets.secretKey, eventTypes).catch(
    async (error: unknown) => {
      await database.close();
      throw error;
    },
  );
  const redis = await openRedis(settings, secrets);
  const views = new Projections(database, log, [...projections, ...noticeProjections(settings)]);
  const plugins = given ?? builtInPlugins(settings, redact);
  const parser = new DocumentParser(settings, redact);
  const web = new Web(settings, redact, plugins.network);
  const links = new Links(settings, credentialsOf(settings, secrets), plugins.network);
  const { endpoint, internal } = settings.model;
  const signer = new Signer(settings.signingKeyFile);
  const file = new CheckpointFile(settings.checkpointFile);
  const checkpointer = new Checkpointer(database, new Seal(secrets.secretKey), file, signer);
  checkpointer.follow(() => log.tail.position);
  const retriever = new Retriever(settings, redact);
  const models = new ModelClient(settings.model, plugins.transport, redis?.takeTurn);
  const catalog = new Catalog(log, writingCraft);

  const providers = [
    { provide: Database, useValue: database },
    { provide: EventLog, useValue: log },
    { provide: Projections, useValue: views },
    { provide: Craft, useValue: writingCraft },
    { provide: Catalog, useValue: catalog },
    { provide: Pipelines, useValue: new Pipelines(plugins.pipelines, catalog) },
    { provide: Pins, useValue: new Pins(log, endpoint, settings.tokenBudget, internal) },
    { provide: Backlog, useValue: new Backlog(views, settings.maxQueuedTasks) },
    { provide: Readiness, useValue: new Readiness(views, redis) },
    { provide: ModelClient, useValue: models },
    { provide: Retriever, useValue: retriever },
    { provide: DocumentParser, useValue: parser },
    { provide: Signer, useValue: signer },
    { provide: Checkpointer, useValue: checkpointer },
    { provide: RETENTION_DAYS, useValue: settings.retentionDays },
    {
      provide: LIST_TYPES,
      useValue: [
        ...KNOWLEDGE_LIST_TYPES,
        ...Object.keys({ ...catalogEvents, ...mcpEvents, ...noticeEvents, ...batchEvents }),
      ],
    },
    { provide: SHARED_LINES, useValue: redis?.openLine ?? null },
    { provide: CHANNELS, useValue: plugins.channels },
    ...researchProviders(web, plugins.tools),
  ];
  return {
    module: {
      module: class PlatformModule {},
      global: true,
      imports: [
        CqrsModule.forRoot(),
        accessModule(settings, secrets),
        mcpModule(links),
        noticesModule(settings, secrets),
        EngineModule,
        TaskApiModule,
        KnowledgeModule,
        CitationsModule,
        CatalogModule,
        PublishingModule,
        WritingModule,
        BlueprintModule,
        AuditModule,
        DossierModule,
        RecallModule,
        OperationsModule,
        BatchesModule,
      ],
      providers,
      exports: providers,
    },
    secrets,
    redact,
    redis,
    async close() {
      await plugins.transport.close();
      await redis?.close();
      await web.close();
      await links.close();
      await retriever.close();
      await parser.close();
      await views.close();
      await log.close();
      await checkpointer.close();
      await database.close();
    },
  };
}

async function openRedis(
  { redis, mysql }: Settings,
  { secretKey }: Secrets,
): Promise<SharedRedis | undefined> {
  if (!redis || !mysql) return undefined;
  return new (await import('#redis')).SharedRedis(redis, secretKey, mysql.database);
}

/** Runs `work` with the command and query buses but no HTTP, and then closes everything. */
export async function withPlatform<T>(
  settings: Settings,
  work: (context: INestApplicationContext, platform: Platform) => Promise<T>,
  plugins?: Plugins,
): Promise<T> {
  const platform = await openPlatform(settings, plugins);
  try {
    return await work(
      await NestFactory.createApplicationContext(platform.module, { abortOnError: false }),
      platform,
    );
  } finally {
    await platform.close();
  }
}
