import { z } from 'zod';
import { CheckReport, describeFault, Fault, isJob, isOf } from './build.js';
import type { Build, Edition } from './build.js';
import { idleMs, IN_USE_MS } from './retention.js';

/** A job that has committed nothing for this long has nobody working on it. */
const PAUSED_MS = 5000;
/** A table that is no further behind than this catches up while a reader waits. */
export const NEAR = 10_000;

export const BuildStatus = z
  .object({
    table: z.string(),
    version: z.int(),
    current: z.boolean().describe('It is of the version that this process runs.'),
    kind: z.enum(['live', 'rebuild', 'check']),
    state: z.enum(['serving', 'unused', 'running', 'paused', 'failed', 'finished']),
    position: z.int().describe('The table holds every event up to this id.'),
    lag: z.int(),
    eventsPerSecond: z.int().nullable(),
    secondsLeft: z.int().nullable(),
    usedAt: z.string(),
    error: Fault.nullable(),
    check: CheckReport.nullable(),
  })
  .meta({ id: 'ProjectionBuild' });
export type BuildStatus = z.infer<typeof BuildStatus>;

export const ProjectionStatus = z
  .object({
    name: z.string(),
    version: z.int(),
    state: z
      .enum(['live', 'building', 'halted', 'unbuilt', 'foreign'])
      .describe('A foreign projection is one that only another release has.'),
    position: z.int().describe('Of the live table, or of the first build until there is one.'),
    lag: z.int(),
    error: Fault.nullable(),
    builds: z.array(BuildStatus).describe('Every table that it has, of any version.'),
  })
  .meta({ id: 'Projection' });
export type ProjectionStatus = z.infer<typeof ProjectionStatus>;

export function statusOf(
  editions: readonly Edition[],
  all: readonly Build[],
  head: number,
  now: number,
): ProjectionStatus[] {
  const kept = all
    .filter(({ state }) => state !== 'discarded')
    .toSorted((a, b) => a.version - b.version || a.bornAt - b.bornAt);
  const names = new Set([...editions, ...kept].map(({ name }) => name));
  return [...names].map((name) => {
    const edition = editions.find((one) => one.name === name);
    const builds = kept
      .filter((build) => build.name === name)
      .map((build) => buildStatus(build, edition !== undefined && isOf(edition, build), head, now));
    const ours = builds.filter(({ current }) => current || !edition);
    const main = ours.findLast(({ kind }) => kind === 'live') ?? ours.at(-1);
    const { position = 0, error = null, version = edition?.version ?? 0 } = main ?? {};
    const state = edition ? stateOf(main) : 'foreign';
    return { name, version, state, position, lag: head - position, error, builds };
  });
}

function stateOf(main: BuildStatus | undefined): ProjectionStatus['state'] {
  if (!main) return 'unbuilt';
  return main.error ? 'halted' : main.kind === 'live' ? 'live' : 'building';
}

function buildStatus(build: Build, current: boolean, head: number, now: number): BuildStatus {
  const { tableName: table, version, position, rate, usedAt, fault, report } = build;
  const [state, lag] = [activityOf(build, current, idleMs(build, now)), head - position];
  const moving = rate > 0 && (state === 'running' || (state === 'serving' && lag > NEAR));
  const timed = moving && idleMs(build, now) < PAUSED_MS;
  return {
    table,
    version,
    current,
    kind: build.state === 'live' || build.state === 'rebuild' ? build.state : 'check',
    state,
    position,
    lag,
    eventsPerSecond: timed ? rate : null,
    secondsLeft: timed ? Math.ceil(lag / rate) : null,
    usedAt,
    error: fault,
    check: report,
  };
}

function activityOf(build: Build, current: boolean, idle: number): BuildStatus['state'] {
  if (build.fault) return 'failed';
  if (isJob(build)) return idle < PAUSED_MS ? 'running' : 'paused';
  if (build.report) return 'finished';
  return current || idle < IN_USE_MS ? 'serving' : 'unused';
}

/** Such as "42% (420000 of 1000000 events), 90000 events/s, 7 s left". */
export function describeProgress({
  position,
  lag,
  eventsPerSecond,
  secondsLeft,
}: BuildStatus): string {
  const head = position + lag;
  const share = `${Math.floor((position * 100) / Math.max(head, 1))}% (${position} of ${head} events)`;
  return eventsPerSecond === null
    ? share
    : `${share}, ${eventsPerSecond} events/s, ${secondsLeft} s left`;
}

export const canAnswer = ({ state, lag }: ProjectionStatus): boolean =>
  state === 'foreign' || (state === 'live' && lag <= NEAR);

/** What this release's tables are waiting for or stopped by, in words that anyone may read. */
export function notesOn({ name, version, state, builds }: ProjectionStatus): string[] {
  const title = `${name} version ${version}`;
  if (state === 'unbuilt') return [`${title} is not built yet.`];
  return builds
    .filter(({ current, check }) => current && !check)
    .flatMap((build) => {
      const what =
        build.kind === 'live' || state !== 'live' ? title : `The ${build.kind} of ${title}`;
      if (build.error) return [`${what} ${describeFault(build.error)}.`];
      const behind = build.kind !== 'live' || build.lag > NEAR;
      return behind ? [`${what} is at ${describeProgress(build)}.`] : [];
    });
}
