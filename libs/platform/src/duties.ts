import type { INestApplicationContext } from '@nestjs/common';
import { Feeder } from '#batches';
import type { Settings } from '#config';
import { TaskRunner } from '#engine';
import { Indexer, Ingester } from '#knowledge';
import { Projections } from '#projections';
import { Recaller } from '#recall';

/** The work that any process of an installation can do, and at least one has to. */
export interface Duties {
  /** Also what else acts on the log without being asked, such as reading documents. */
  readonly tasks: boolean;
  /** Keeping the tables near the head, and rebuilds. A list catches its table up by itself. */
  readonly projections: boolean;
}

export const ALL_DUTIES: Duties = { tasks: true, projections: true };

/** Resolves to the function that stops the work, within the grace period. */
export async function takeUp(
  duties: Duties,
  app: INestApplicationContext,
  settings: Settings,
): Promise<() => Promise<unknown>> {
  const projections = app.get(Projections);
  if (duties.projections) projections.follow();
  // Gives a short log's tables a moment to be built before the process is announced.
  await projections.readiness().catch(() => undefined);
  // The search index is a cache in DATA_DIR, so every process keeps its own up to date.
  const background = [app.get(Indexer).start()];
  if (duties.tasks) {
    const queue = app.get(TaskRunner).runAll(settings.taskConcurrency);
    background.push(
      { stop: () => queue.stop(settings.shutdownGraceMs) },
      app.get(Ingester).start(),
      app.get(Recaller).follow(),
      app.get(Feeder).start(settings.batchConcurrency),
    );
  }
  return () => Promise.all(background.map((work) => work.stop()));
}
