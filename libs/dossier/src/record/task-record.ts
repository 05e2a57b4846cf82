import type { Pipelines } from '#engine';
import type { Recorded } from '#event-log';
import { EXTRACTIVE } from '#models';
import { modelCalls, toolCalls, type ModelCall, type StreamEvent, type ToolCall } from '#task-api';
import { BUDGET, foldTask, type Task } from '#tasks';
import type { Language } from '#text';
import { approvalsIn, type Approval } from './approvals.js';
import { articleOf, languageOf, sourcesIn, waiversIn } from './article.js';
import type { Article, SourceRecord, Waiver } from './article.js';
import { editsIn, type Edit } from './edits.js';
import type { Events } from './events.js';
import { publishedIn, type Published } from './receipts.js';
import { revisionsIn, type SavedRevision } from './revisions.js';

/** What an auditor asks about a task, all of it read from the task's events. */
export interface TaskRecord {
  readonly id: string;
  readonly events: Events;
  readonly task: Task;
  readonly title: string | null;
  readonly language: Language;
  /** The models that answered, as their endpoints named them. */
  readonly models: readonly string[];
  readonly extractive: boolean;
  readonly published: readonly Published[];
  readonly approvals: readonly Approval[];
  readonly waivers: readonly Waiver[];
  readonly edits: readonly Edit[];
  readonly article: Article | null;
  /** The content as it stands, whatever the pipeline. */
  readonly draft: string | null;
  readonly sources: readonly SourceRecord[];
  readonly revisions: readonly SavedRevision[];
  readonly modelCalls: readonly ModelCall[];
  readonly toolCalls: readonly ToolCall[];
}

export function recordOf(events: Events, pipelines: Pick<Pipelines, 'of'>): TaskRecord {
  const task = foldTask(events);
  const pipeline = pipelines.of(task.target);
  const known = events as Recorded<StreamEvent>[];
  const calls = modelCalls(known);
  const writers = new Set(calls.flatMap(({ response }) => response?.model ?? []));
  const extractive = writers.delete(EXTRACTIVE);
  const article = articleOf(task, pipeline, extractive);
  const revisions = revisionsIn(events);
  const approvals = approvalsIn(events, revisions);
  const published = publishedIn(events);
  const lastTitled = approvals.findLast(({ kind }) => kind !== BUDGET);
  return {
    id: events[0]?.streamId ?? '',
    events,
    task,
    title: published.at(-1)?.receipt.title ?? article?.title ?? lastTitled?.title ?? null,
    language: languageOf(task),
    models: [...writers],
    extractive,
    published,
    approvals,
    waivers: waiversIn(events, revisions, pipeline, article),
    edits: editsIn(events, revisions),
    article,
    draft: article?.markdown ?? pipeline.text?.(task, extractive) ?? null,
    sources: sourcesIn(revisions),
    revisions,
    modelCalls: calls,
    toolCalls: toolCalls(known),
  };
}
