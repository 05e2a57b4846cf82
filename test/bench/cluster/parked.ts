import { setTimeout as sleep } from 'node:timers/promises';
import { EventLog, newOrigin } from '#event-log';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import { newTaskId } from '#tasks';
import type { Program } from '../../support/programs.js';
import type { World } from '../../support/world.js';
import { outlineOf } from '../screens/fill.js';
import { serverCpuMs } from '../server-cpu.js';
import { API_ONLY, ENV, inWorld, median, residentMb, type Finding } from './site.js';

const PARKED = 100_000;
const AT_ONCE = 200;
const STARTS = 7;
const SETTLE_MS = 10_000;
const IDLE_MS = 30_000;

async function park(world: World, count: number): Promise<void> {
  const server = await world.serve();
  const events = outlineOf(await server.events((await server.run()).id));
  await server.program.kill('SIGTERM');
  await withPlatform(world.store.settings(), async (context) => {
    const [log, actor] = [context.get(EventLog), 'admin'];
    const append = (): Promise<number> =>
      log.append(newTaskId({ actor }), 0, events, newOrigin(actor));
    for (let done = 0; done < count; done += AT_ONCE) {
      await Promise.all(Array.from({ length: AT_ONCE }, append));
    }
    await context.get(Projections).catchUp();
  });
}

async function rowsRead({ store }: World): Promise<number> {
  const rows = await store.sql<{ Value: string }>("SHOW GLOBAL STATUS LIKE 'Innodb_rows_read'");
  return Number(rows[0]?.Value);
}

type Start = (world: World) => Promise<Program>;
const ROLES: Readonly<Record<string, Start>> = {
  server: async (world) => (await world.serve(ENV, undefined, API_ONLY)).program,
  worker: (world) => world.worker(ENV),
};

async function idle(world: World, start: Start): Promise<Record<string, number>> {
  const program = await start(world);
  await sleep(SETTLE_MS);
  const pid = program.child.pid ?? 0;
  const [rows, cpu] = [await rowsRead(world), serverCpuMs(pid)];
  await sleep(IDLE_MS);
  const figures = {
    'rows read a second': ((await rowsRead(world)) - rows) / (IDLE_MS / 1000),
    'CPU ms a second': (serverCpuMs(pid) - cpu) / (IDLE_MS / 1000),
    MB: residentMb(program),
  };
  await program.kill('SIGTERM');
  return figures;
}

async function startMs(world: World, start: Start): Promise<number> {
  const began = performance.now();
  const program = await start(world);
  const ms = performance.now() - began;
  await program.kill('SIGTERM');
  return ms;
}

export function parked(): Promise<Finding[]> {
  return inWorld((few) =>
    inWorld(async (many) => {
      await park(few, 0);
      await park(many, PARKED);
      const findings: Finding[] = [];
      const compare = (what: string, without = NaN, beside = NaN): unknown =>
        findings.push({
          what: `${what}, with one parked task and 100,000`,
          figures: `${without.toFixed(0)} and ${beside.toFixed(0)} (${(beside === without ? 1 : beside / without).toFixed(2)}×)`,
          target: '1.1×',
          met: beside <= without * 1.1,
        });
      for (const [role, start] of Object.entries(ROLES)) {
        const [without, beside] = [await idle(few, start), await idle(many, start)];
        for (const unit of Object.keys(without))
          compare(`An idle ${role}'s ${unit}`, without[unit], beside[unit]);
        const [small, large]: [number[], number[]] = [[], []];
        while (small.length < STARTS) {
          small.push(await startMs(few, start));
          large.push(await startMs(many, start));
        }
        compare(`A ${role}'s start in ms`, median(small), median(large));
      }
      return findings;
    }),
  );
}
