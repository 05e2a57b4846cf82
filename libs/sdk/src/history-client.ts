import { task, type Connection } from './connection.js';
import type { AnswerOf, ModelCall, QueryOf, ToolCall } from './types.js';

export type Moment = AnswerOf<'getMoments'>['items'][number];
export type Span = AnswerOf<'getSpans'>['items'][number];

/** A task's past in light lists, whose cursor is the number of items to skip, and single calls. */
export class HistoryClient {
  constructor(private readonly http: Connection) {}

  getMoments(id: string, query?: QueryOf<'getMoments'>): Promise<AnswerOf<'getMoments'>> {
    return this.http.get(task(id, '/moments'), query);
  }

  getSpans(id: string, query?: QueryOf<'getSpans'>): Promise<AnswerOf<'getSpans'>> {
    return this.http.get(task(id, '/spans'), query);
  }

  getPrompts(id: string, query?: QueryOf<'getPrompts'>): Promise<AnswerOf<'getPrompts'>> {
    return this.http.get(task(id, '/prompts'), query);
  }

  getCall(id: string, seq: number): Promise<ModelCall> {
    return this.http.get(task(id, `/calls/${seq}`));
  }

  getToolCall(id: string, seq: number): Promise<ToolCall> {
    return this.http.get(task(id, `/tool-calls/${seq}`));
  }
}
