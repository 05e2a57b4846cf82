import { API_ONLY, ENV, inWorld, tasksPerSecond, unstarted, type Finding } from './site.js';

const AT_ONCE = 8;
const TASKS_A_WORKER = 48;

function rateOf(workers: number): Promise<number> {
  return inWorld(async (world) => {
    const server = await world.serve(ENV, undefined, API_ONLY);
    for (let i = 0; i < workers; i++)
      await world.worker({ ...ENV, TASK_CONCURRENCY: `${AT_ONCE}` });
    await tasksPerSecond(world, server, await unstarted(server, AT_ONCE * workers));
    world.model.script({ delayMs: 1000 });
    return tasksPerSecond(world, server, await unstarted(server, TASKS_A_WORKER * workers));
  });
}

export async function scaleOut(): Promise<Finding[]> {
  const [one, three] = [await rateOf(1), await rateOf(3)];
  const figures = `${one.toFixed(2)} and ${three.toFixed(2)} (${(three / one).toFixed(2)}×)`;
  return [
    { what: 'Tasks/s, one worker and three', figures, target: '2.7×', met: three / one >= 2.7 },
  ];
}
