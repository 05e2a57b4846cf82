import { Logger } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Directory } from '#access';
import type { Confidentiality } from '#engine';
import { Refusal } from '#errors';
import type { EventLog, Recorded } from '#event-log';
import type { TaskEvent } from '#tasks';
import type { Item } from '../events.js';
import { reportOf, type Audience, type Report } from './report.js';
import { mayBeNews, NEWS_TYPES, storyOf, type Story } from './story.js';

/** What is older is no longer news, as for a destination that was taken out and put back. */
const STALE_MS = 24 * 3_600_000;
const KEPT_STORIES = 5000;

export interface Gathered {
  /** Each with the id of its event. */
  readonly found: readonly { readonly item: Item; readonly id: number }[];
  /** How far the log was read. */
  readonly upTo: number;
}

/** Finds news in the log, and says what may be told of it now. All destinations share one. */
export class Newsroom {
  private readonly logger = new Logger('Notices');
  /** So that a task is folded once, and not twice for each destination. */
  private readonly stories = new LRUCache<string, Promise<Story | null>>({ max: KEPT_STORIES });
  readonly close: () => void;

  constructor(
    private readonly log: EventLog,
    private readonly confidentiality: Confidentiality,
    private readonly directory: Directory,
    private readonly audience: Omit<Audience, 'people'>,
  ) {
    this.close = log.tail.subscribe(({ streamId }) => this.stories.delete(streamId));
  }

  async gather(after: number, most: number, signal: AbortSignal): Promise<Gathered> {
    // No further than the tail, which is what tells that a story is out of date.
    const upTo = Math.max(after, this.log.tail.position);
    const found: Gathered['found'][number][] = [];
    if (upTo === after) return { found, upTo };
    for await (const { events } of this.log.feed.read(
      { types: NEWS_TYPES, texts: [] },
      after,
      upTo,
    )) {
      for (const event of events as Recorded<TaskEvent>[]) {
        signal.throwIfAborted();
        const { streamId: taskId, seq, id, ts } = event;
        if (!mayBeNews(event) || Date.parse(ts) < Date.now() - STALE_MS) continue;
        const news = (await this.story(taskId))?.news.get(seq);
        if (news) found.push({ item: { taskId, seq, kind: news.kind }, id });
        if (found.length === most) return { found, upTo: id };
      }
    }
    return { found, upTo };
  }

  /** Without the waits that are over, and the tasks that were erased. */
  async reports(items: readonly Item[]): Promise<Report[]> {
    const audience = { ...this.audience, people: await this.directory.people() };
    const reports: Report[] = [];
    for (const { taskId, seq } of items) {
      const story = await this.story(taskId);
      const news = story?.news.get(seq);
      if (!story || !news) continue;
      const isConfidential = (await this.confidentiality.reasonFor(story)) !== null;
      reports.push(reportOf({ taskId, story, news }, isConfidential, audience));
    }
    return reports;
  }

  private story(taskId: string): Promise<Story | null> {
    const story =
      this.stories.get(taskId) ??
      this.log
        .read<TaskEvent>(taskId)
        .then(storyOf, (error: unknown) => this.unread(taskId, error));
    this.stories.set(taskId, story);
    return story;
  }

  /** A task that will never be readable must not hold up the notices of all others. */
  private unread(taskId: string, error: unknown): null {
    const kind = error instanceof Refusal && error.kind;
    if (kind === 'untrusted_log') this.logger.warn(`Task ${taskId} fails verification.`);
    if (kind === 'untrusted_log' || kind === 'gone') return null;
    this.stories.delete(taskId);
    throw error;
  }
}
