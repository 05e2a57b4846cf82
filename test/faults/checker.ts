import type { Recorded } from '#event-log';
import { bodyOf, type ChatRequest, type ModelEvent } from '#models';
import { approvedDeliveries, foldTask, type TaskEvent } from '#tasks';
import { hashText } from '#text';

export type Logged = Recorded<TaskEvent | ModelEvent>;

/** A person's command, by the one event that it has to leave. */
export interface Sent {
  readonly taskId: string;
  readonly type: 'task/created' | 'task/revised' | 'task/status' | 'human/approval_resolved';
  readonly key: string;
  /** Otherwise it was refused. */
  readonly acknowledged: boolean;
}

/** What the log holds after a run, beside what the world outside has seen. */
export interface Evidence {
  readonly rows: readonly { id: number; streamId: string; seq: number }[];
  readonly tasks: ReadonlyMap<string, readonly Logged[]>;
  readonly sent: readonly Sent[];
  /** Each body that reached the model, by its hash, with the log's committed head just after. */
  readonly received: readonly { hash: string; at: number; head: number }[];
  /** What is public, once for each post or webhook id. */
  readonly posts: readonly { channel: string; taskId: string; text: string }[];
  /** What `projections rebuild --check` and `log verify` printed, if they failed. */
  readonly differences: string | null;
  readonly tampering: string | null;
  readonly mishaps: readonly string[];
}

type Rule = (evidence: Evidence) => Iterable<string>;

/** These may follow a later claim, because they were paid for or have happened outside. */
const KEPT = new Set(['agent/response', 'tool/result', 'delivery/receipt', 'task/claimed']);

export const RULES = {
  *'every acknowledged command is there once'({ sent, tasks }) {
    const all = [...tasks.values()];
    for (const { taskId, type, key, acknowledged } of sent) {
      const count =
        type === 'task/created'
          ? all.filter(([first]) => first?.type === type && first.data.brief.endsWith(` ${key}`))
              .length
          : (tasks.get(taskId) ?? []).filter((event) => isLeftBy(event, type)).length;
      if (count !== Number(acknowledged)) yield `${key} is there ${count} times`;
    }
  },

  *'there is no gap'({ rows }) {
    const heads = new Map<string, number>();
    let previous = 0;
    for (const { id, streamId, seq } of rows) {
      if (id !== previous + 1) yield `event ${id} follows ${previous}`;
      if (seq !== (heads.get(streamId) ?? 0) + 1) yield `${streamId} jumps to ${seq}`;
      heads.set(streamId, seq);
      previous = id;
    }
  },

  *'every task has ended or waits at a gate'({ tasks }) {
    for (const [id, events] of tasks) {
      const { status, gate } = foldTask(events);
      if (gate || status === 'done' || status === 'cancelled') continue;
      const error = events.findLast(({ type }) => type === 'system/error');
      yield `${id} is ${status} ${JSON.stringify(error?.data ?? '')}`;
    }
  },

  *'every request that the model received was logged first'({ tasks, received }) {
    const logged = new Map<string, Logged[]>();
    for (const event of [...tasks.values()].flat().sort((a, b) => a.id - b.id)) {
      if (event.type !== 'agent/request') continue;
      const hash = hashOf(event.data.request);
      logged.set(hash, [...(logged.get(hash) ?? []), event]);
    }
    for (const { hash, at, head } of received) {
      const event = logged.get(hash)?.shift();
      if (!event || event.id > head || Date.parse(event.ts) > at) yield `${hash} arrived at ${at}`;
    }
  },

  *'no logged reply was asked for again'({ tasks }) {
    for (const [id, events] of tasks) {
      const [bodies, answered] = [new Map<string, string>(), new Set<string | undefined>()];
      for (const { type, data, seq } of events) {
        if (type === 'agent/response') answered.add(data.step).add(bodies.get(data.step));
        if (type !== 'agent/request') continue;
        bodies.set(data.step, hashOf(data.request));
        if (answered.has(data.step) || answered.has(bodies.get(data.step))) yield `${id} at ${seq}`;
      }
    }
  },

  *'only the latest claim commits'({ tasks }) {
    for (const [id, events] of tasks) {
      let claim: string | null = null;
      for (const event of events) {
        if (event.type === 'task/claimed') claim = event.data.claim;
        if (isLeftBy(event, 'task/status')) claim = null;
        const isFenced = event.actor === 'engine' && !KEPT.has(event.type);
        if (isFenced && event.commandId !== claim) yield `${id} has ${event.type} at ${event.seq}`;
      }
    }
  },

  *'nothing was published twice or unapproved'({ tasks, posts }) {
    const approved = new Map<string, string>();
    const due = new Set<string>();
    for (const [id, events] of tasks) {
      const task = foldTask(events);
      for (const { channel, rendition } of approvedDeliveries(task) ?? []) {
        approved.set(`${id} on ${channel}`, rendition.parts.join(''));
        if (task.status === 'done') due.add(`${id} on ${channel}`);
      }
    }
    for (const { channel, taskId, text } of posts) {
      const post = `${taskId} on ${channel}`;
      if (approved.get(post) !== text) yield `${post} is a repeat, or is not what was approved`;
      approved.delete(post);
      due.delete(post);
    }
    for (const post of due) yield `${post} is done, and not there`;
  },

  'live tables equal rebuilt ones': ({ differences }) =>
    differences === null ? [] : [differences],
  'the log verifies': ({ tampering }) => (tampering === null ? [] : [tampering]),
  'no process crashed': ({ mishaps }) => mishaps,
} satisfies Record<string, Rule>;

const hashOf = (request: ChatRequest): string => hashText(JSON.stringify(bodyOf(request)));

// A status is a person's only when it is a cancel.
function isLeftBy(event: Logged, type: Sent['type']): boolean {
  return event.type === type && (event.type !== 'task/status' || event.data.status === 'cancelled');
}

/** The rules that are broken, each with its cases. */
export function check(evidence: Evidence): Record<string, readonly string[]> {
  const findings = Object.entries<Rule>(RULES).map(
    ([name, rule]) => [name, [...rule(evidence)]] as const,
  );
  return Object.fromEntries(findings.filter(([, cases]) => cases.length > 0));
}
