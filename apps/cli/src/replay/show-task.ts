import type { Replay, TaskDiff } from '#task-api';
import { table } from '../terminal.js';
import { describeUsage, duration, inline, money, quotedValue, revisions } from './wording.js';

type Row = (string | number)[];

/** Nothing, if there are no rows. */
const headed = (header: Row, rows: Row[]): string[] =>
  rows.length > 0 ? [table([header, ...rows])] : [];

export function showReplay(task: Replay): string {
  const { forkedFrom, gate, error, time, artifacts } = task;
  const facts = [
    ['Task', `${task.id} at event ${task.version}, ${task.updatedAt}`],
    ['Brief', inline(task.brief)],
    ['Created', `${task.createdAt} by ${task.createdBy}`],
    forkedFrom && ['Fork of', `${forkedFrom.taskId} at event ${forkedFrom.seq}`],
    ['Status', task.status],
    gate && [
      'Gate',
      `${gate.kind}${gate.covers.length > 0 ? `, on ${revisions(gate.covers)}` : ''}`,
    ],
    error && ['Error', inline(error.message)],
    ...task.published.map(({ channel, location, draft }) => [
      draft ? 'Left as a draft' : 'Published',
      `${location} (${channel})`,
    ]),
    task.extractive ? ['Writer', 'extractive: no model was used for some or all of it'] : null,
    ['Usage', describeUsage(task.usage)],
    [
      'Time',
      `${duration(time.workingMs)} in stages, ${duration(time.waitingMs)} waiting for people, ` +
        `${duration(time.otherMs)} queued or delivering`,
    ],
  ];
  return [
    table(facts.filter((row) => row !== null)),
    ...headed(
      ['STAGE', 'TIME', 'CALLS', 'IN', 'OUT', 'COST'],
      task.stages.map(({ stage, durationMs, calls, inputTokens, outputTokens, cost }) => [
        stage,
        duration(durationMs),
        calls,
        inputTokens,
        outputTokens,
        money(cost),
      ]),
    ),
    ...showPeople(task),
    ...headed(
      ['ARTIFACT', 'SEQ', 'AUTHOR', 'HASH', 'MADE FROM'],
      artifacts.map((one) => [
        revisions([one]),
        one.seq,
        one.inherited ? `${one.author} (inherited)` : one.author,
        one.hash,
        revisions(one.madeFrom),
      ]),
    ),
    ...artifacts
      .filter((one) => 'content' in one)
      .map((one) => `${revisions([one])}\n${quotedValue(one.content)}`),
  ].join('\n\n');
}

export function showDiff(diff: TaskDiff): string {
  const side = (name: string, { seq, ts, status, gate }: TaskDiff['from']): Row => [
    name,
    `event ${seq}, ${ts}: ${status}${gate ? ` at the ${gate.kind} gate` : ''}`,
  ];
  const { text } = diff;
  const whole = text?.minimal === false ? 'Too much has changed to match the two up.\n' : '';
  return [
    table([side('From', diff.from), side('To', diff.to), ['Usage', describeUsage(diff.usage)]]),
    ...showPeople(diff),
    ...headed(
      ['ARTIFACT', 'CHANGE', 'AUTHOR'],
      diff.artifacts.map(({ key, before, revision, author }) => [
        key,
        before ? `revision ${before.revision} to ${revision}` : `added, at revision ${revision}`,
        author,
      ]),
    ),
    text ? whole + text.patch.trimEnd() : 'The article is unchanged.',
  ].join('\n\n');
}

function showPeople({ decisions, edits }: Pick<Replay, 'decisions' | 'edits'>): string[] {
  const decided = decisions.map(({ action, kind, covers, comment, tokenBudget, ...act }) => {
    const about = tokenBudget === null ? revisions(covers) : `to ${tokenBudget} tokens`;
    const summary = `${action} at the ${kind} gate${about && ` (${about})`}`;
    return { ...act, summary: comment === null ? summary : `${summary}: ${comment}` };
  });
  const acts = [...decided, ...edits].sort((a, b) => a.seq - b.seq);
  return headed(
    ['SEQ', 'WHEN', 'WHO', 'DID'],
    acts.map(({ seq, ts, by, summary }) => [seq, ts, by, inline(summary)]),
  );
}
