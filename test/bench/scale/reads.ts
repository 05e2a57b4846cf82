import { QueryBus, type Query } from '@nestjs/cqrs';
import { EventLog } from '#event-log';
import { Projections } from '#projections';
import { GetTask, ListApprovals, ListTasks, type TaskFilter } from '#task-api';
import { costFinding, median, secondsOf, type Figures, type Measure } from './measure.js';
import { taskIdOf, timeOf } from './replicate.js';

const WARM_UP = 100;
const TIMED = 200;
/** More than the real tasks have on average, so that each copy numbered by it exists. */
const MOST_EVENTS_A_TASK = 100;

type Ask = (round: number, head: number) => Query<unknown>;

const auditor = { actor: 'user:audit', roles: ['auditor'] } as const;
const tasks = (filter: Partial<TaskFilter>): ListTasks =>
  new ListTasks({ limit: 50, ...filter }, auditor);

/** The filters that match nothing are those which an unindexed list would scan everything for. */
const READS: Record<string, Ask> = {
  // Another task each time, from all over the log, so that none is in the process's memory.
  'replay a task': (round, head) =>
    new GetTask(taskIdOf(Math.floor((round * head) / MOST_EVENTS_A_TASK / (WARM_UP + TIMED)))),
  'list the first page': () => tasks({}),
  'list a middle page': (_, head) => tasks({ cursor: head >> 1 }),
  'list one status': () => tasks({ status: 'blocked' }),
  'list two statuses': () => tasks({ status: 'failed,cancelled' }),
  'list two statuses that no task has': () => tasks({ status: 'writing,delivering' }),
  'list a target that no task has': () => tasks({ target: 'unused' }),
  'list before a date': (_, head) => tasks({ createdBefore: timeOf(head >> 1) }),
  'list a later page since a date': (_, head) =>
    tasks({ createdFrom: timeOf(1), cursor: head >> 1 }),
  'list the few newest by date': (_, head) => tasks({ createdFrom: timeOf(head - 2000) }),
  'list approvals': () => new ListApprovals({ limit: 50 }, auditor),
  'list a kind of approval that none has': () =>
    new ListApprovals({ limit: 50, kind: 'budget' }, auditor),
};

export const readsMeasure: Measure = {
  name: 'reads',
  async take(context) {
    await context.get(Projections).catchUp();
    const [queries, head] = [context.get(QueryBus), await context.get(EventLog).head()];
    const figures: Figures = {};
    for (const [what, ask] of Object.entries(READS)) {
      const seconds: number[] = [];
      for (let round = 0; round < WARM_UP + TIMED; round++) {
        seconds.push(await secondsOf(() => queries.execute(ask(round, head))));
      }
      figures[what] = median(seconds.slice(WARM_UP)) * 1000;
    }
    return figures;
  },
  judge: (small, large) =>
    Object.keys(READS).map((what) => costFinding(what, small[what] ?? NaN, large[what] ?? NaN)),
};
