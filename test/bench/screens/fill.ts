import { EventLog, newOrigin, type NewEvent } from '#event-log';
import { withPlatform } from '#platform';
import type { Task, TaskEvent } from '#sdk';
import { newTaskId } from '#tasks';
import { present } from '../../support/articles.js';
import type { TestPerson } from '../../support/people.js';
import { harbourTask } from '../../support/sources.js';
import type { World } from '../../support/world.js';

const AT_ONCE = 200;
const OWNERS = 20;
/** What a list, an inbox and the charts read. The rest of a task would only slow the filling. */
const KEPT = /^(task\/(created|ruled)|agent\/response|stage\/|human\/|delivery\/receipt)/;

/** The first event of each kept type, and the statuses in which the task came to rest. */
export function outlineOf(events: readonly TaskEvent[]): NewEvent[] {
  return events
    .filter(({ type, payload }, at) =>
      type === 'task/status'
        ? ['awaiting_approval', 'done'].includes(String(payload['status']))
        : KEPT.test(type) && events.findIndex((one) => one.type === type) === at,
    )
    .map(({ type, payload: data }) => ({ type, data }));
}

/** Appends copies of a real task: most published, and one in five waiting for someone. */
export async function fill(
  world: World,
  published: readonly TaskEvent[],
  count: number,
): Promise<void> {
  const whole = outlineOf(published);
  const before = (type: string): NewEvent[] =>
    whole.slice(
      0,
      whole.findIndex((one) => one.type === type),
    );
  const waiting = [before('human/submitted'), before('human/approval_resolved')];
  await withPlatform(world.store.settings(), async (context) => {
    const log = context.get(EventLog);
    const append = (copy: number): Promise<unknown> => {
      // The last are the signed-in author's, so that her lists are full at either size.
      const isHers = copy % OWNERS === 0 || copy > count - 60;
      const actor = isHers ? 'user:mei' : `user:other${copy % OWNERS}`;
      const [created, ...rest] =
        (copy > count - 120 ? waiting[copy > count - 60 ? 0 : 1] : waiting[copy % 10]) ?? whole;
      const first = {
        type: 'task/created',
        data: { ...created?.data, brief: `Report ${copy} on the harbour` },
      };
      // One in three is shared, and never with her, so her list cannot stop at an early match.
      const shared = { type: 'task/shared', data: { sharedWith: ['user:other0'] } };
      const events = [first, ...(copy % 3 === 0 ? [shared] : []), ...rest];
      return log.append(newTaskId({ actor }), 0, events, newOrigin(actor));
    };
    for (let done = 0; done < count; done += AT_ONCE) {
      await Promise.all(
        Array.from({ length: Math.min(AT_ONCE, count - done) }, (_, at) => append(done + at)),
      );
    }
  });
}

/** A real task that its author keeps editing, and that is reviewed again each time. */
export async function editedTask({ server, client }: TestPerson, events: number): Promise<Task> {
  let task = await server.run(harbourTask({ tokenBudget: 1_000_000_000 }));
  const { id: sectionId, draft } = present(task.article?.sections[0], 'a section');
  for (let edit = 1; task.version < events; edit++) {
    const markdown = `${draft} This is draft ${edit.toString(26).replace(/\d/g, 'z')}.`;
    const revision = task.article?.sections[0]?.revision ?? 0;
    await client.editSection(task.id, { sectionId, markdown, revision });
    task = await server.atRest(task.id);
  }
  return task;
}
