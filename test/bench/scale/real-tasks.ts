import { Database } from '#database';
import { readBriefs, REGRESSION_SET } from '#evaluation';
import { eventLogTable, type EventRow } from '#event-log';
import type { NewTask, Task } from '#sdk';
import { World, type Server } from '../../support/world.js';

type Ending = (server: Server, task: Task) => Promise<unknown>;

const approve: Ending = async (server, task) => {
  // A review that failed asks twice, and one with a blocker cannot be approved at all.
  for (let now = task; now.approval;) {
    now = await server.answer(now, now.approval.blocker ? 'reject' : 'approve');
  }
};

/** Most work is published. The rest gives every status and gate some rows. */
const ENDINGS: Ending[] = [
  approve,
  async (server, task) => approve(server, await server.answer(task, 'request_changes', 'Shorter.')),
  approve,
  () => Promise.resolve(),
  approve,
  (server, task) => server.answer(task, 'reject', 'The sources do not bear this out.'),
  async (server, { id, article }) => {
    const sectionId = article?.sections[0]?.id ?? '';
    await server.client.rewriteSection(id, { sectionId, instruction: 'Lead with the figures.' });
    await approve(server, await server.atRest(id));
  },
];

/** The log that the regression set's briefs, Chinese and English, leave on the stand-in model. */
export async function runRealTasks(): Promise<EventRow[]> {
  const world = await World.create('sqlite');
  try {
    const server = await world.serve();
    for (const [index, { request }] of (await readBriefs(REGRESSION_SET)).entries()) {
      const task = await server.run({ ...request, confirmOutline: false } as unknown as NewTask);
      if (task.approval) await ENDINGS[index % ENDINGS.length]?.(server, task);
    }
    await server.run({ brief: 'A brief with no sources, which fails' });
    await server.client.cancelTask((await server.unstarted()).id);

    const database = await Database.open(world.store.settings());
    const log = database.table(eventLogTable);
    return await database
      .read((queries) => queries.select().from(log).orderBy(log.id))
      .finally(() => database.close());
  } finally {
    await world.close();
  }
}
