import { setTimeout as sleep } from 'node:timers/promises';
import { harbourTask, teaTask } from '../../support/sources.js';
import type { Server } from '../../support/world.js';
import { API_ONLY, ENV, inWorld, median, residentMb, type Finding } from './site.js';

const [EARLY_S, LATE_S] = [120, 1200];
/** A single reading depends on when the heap was last collected. */
const WINDOW_S = 20;
const TASKS_A_SECOND = 2;

async function publish({ client }: Server, serial: number): Promise<void> {
  const request = (serial % 2 === 0 ? harbourTask : teaTask)();
  const { id } = await client.createTask({ ...request, brief: `${request.brief} ${serial}` });
  for await (const { type, payload } of client.followEvents(id)) {
    if (type !== 'human/approval_requested') continue;
    // On a busy machine a list may answer 503, which is no fault of memory.
    await client.listTasks().catch(() => undefined);
    await client.approve(id, { approvalId: String(payload['approvalId']), action: 'approve' });
  }
}

export function soak(): Promise<Finding[]> {
  return inWorld(async (world) => {
    const server = await world.serve(ENV, undefined, API_ONLY);
    const programs = Object.entries({ server: server.program, worker: await world.worker(ENV) });
    world.model.script({ delayMs: 200 });
    const readings: number[][] = [];
    const tasks: Promise<void>[] = [];
    for (const began = performance.now(); readings.length < LATE_S;) {
      for (let i = 0; i < TASKS_A_SECOND; i++) tasks.push(publish(server, tasks.length));
      await sleep(began + (readings.length + 1) * 1000 - performance.now());
      readings.push(programs.map(([, program]) => residentMb(program)));
      world.model.received.length = 0;
    }
    await Promise.all(tasks);
    return programs.map(([role], index) => {
      const at = (second: number): number =>
        median(readings.slice(second - WINDOW_S, second).map((all) => all[index] ?? NaN));
      const [early, late] = [at(EARLY_S), at(LATE_S)];
      return {
        what: `A ${role}'s MB after 2 minutes and 20`,
        figures: `${early.toFixed(0)} and ${late.toFixed(0)} (${(late / early).toFixed(2)}×)`,
        target: '1.2×',
        met: late / early <= 1.2,
      };
    });
  });
}
