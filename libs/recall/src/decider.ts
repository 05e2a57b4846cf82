import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { evolveTask, hasEnded, initialTask, mayBePublished, revise } from '#tasks';
import type { Post, Task, TaskEvent } from '#tasks';
import { followCorrection, relianceOn, replaceSource, slots } from '#writing';
import { sourcesUnder } from './refs.js';
import type { Withdrawal } from './withdrawals.js';

type LinkCorrection = Extract<TaskEvent, { type: 'task/link_corrected' }>['data'];

export type RecallCommand =
  | Command<'Recall', { ref: string; withdrawal: Withdrawal }>
  | Command<'BeginCorrection', { taskId: string; reason?: string | undefined }>
  | Command<'FlagLink', LinkCorrection>
  | Command<'FollowOriginal', { taskId: string; correction: Task; by: string }>
  | Command<'EndCorrection', { taskId: string; published: boolean }>
  | Command<'MarkAsCorrection', { taskId: string; posts: Post[] }>;

interface State {
  readonly task: Task;
  /** The keys of the sources whose withdrawal came too late. */
  readonly noted: Set<string>;
  /** The tasks that it has taken texts from, which the list of forks holds once each. */
  readonly copied: Set<string>;
  /** By correction of a linked article, the last that it was told, whether or not that was cleared. */
  readonly told: Map<string, LinkCorrection['state']>;
}

/** A command whose work is done gives no events, so any process can repeat any of them. */
export const recallDecider: Decider<State, RecallCommand, TaskEvent> = {
  initialState: () => ({
    task: initialTask(),
    noted: new Set(),
    copied: new Set(),
    told: new Map(),
  }),
  evolve(state, event) {
    if (event.type === 'task/input_withdrawn') state.noted.add(event.data.key);
    if (event.type === 'task/link_corrected')
      state.told.set(event.data.correctionId, event.data.state);
    if (event.type === 'task/copied') state.copied.add(event.data.taskId);
    evolveTask(state.task, event);
    return state;
  },
  decide({ type, data }, state): TaskEvent[] {
    const { flags } = state.task;
    switch (type) {
      case 'Recall':
        return recall(state, data.ref, data.withdrawal);
      case 'BeginCorrection':
        if (flags?.correction?.taskId === data.taskId) return [];
        if (flags?.correction)
          throw new Refusal('conflict', 'Someone has just begun a correction.');
        return [{ type: 'task/correction_begun', data }];
      case 'EndCorrection':
        return flags?.correction?.taskId === data.taskId && !flags.correction.published
          ? [{ type: 'task/correction_ended', data }]
          : [];
      case 'FlagLink': {
        // A process that is behind must not take it back to `begun`.
        const told = state.told.get(data.correctionId);
        const isNews =
          told === undefined ? data.state !== 'given_up' : told === 'begun' && data.state !== told;
        return isNews ? [{ type: 'task/link_corrected', data }] : [];
      }
      case 'FollowOriginal': {
        const { task } = state;
        const isFixed = mayBePublished(task) || hasEnded(task.status);
        const edit = isFixed ? null : followCorrection(task, data.taskId, data.correction);
        if (!edit) return [];
        const copied = { taskId: data.taskId, seq: data.correction.version };
        const isKnown =
          task.forkedFrom?.lineage.includes(data.taskId) || state.copied.has(data.taskId);
        return [
          ...(isKnown ? [] : [{ type: 'task/copied', data: copied } as const]),
          ...revise(task, edit, data.by),
        ];
      }
      case 'MarkAsCorrection':
        return flags?.corrects ? [] : [{ type: 'task/corrects', data }];
    }
  },
};

function recall(
  { task, noted }: State,
  ref: string,
  { reason, by, successor }: Withdrawal,
): TaskEvent[] {
  const isOut = mayBePublished(task);
  // A delivery that has failed outright makes a task changeable again.
  const isFixed = isOut || hasEnded(task.status);
  const sources = sourcesUnder(task, ref)
    .filter(({ key }) => !(isFixed && noted.has(key)))
    .map(({ content }) => content);
  if (sources.length === 0) return [];
  if (!isFixed) return revise(task, replaceSource(task, sources, reason, successor), by);
  return sources.map(({ id, title }) => {
    const published = isOut && relianceOn(task, [id]).length > 0;
    return {
      type: 'task/input_withdrawn',
      data: { key: slots.source(id).key, title, reason, by, published },
    };
  });
}
