import { task, type CommandOptions, type Connection } from './connection.js';
import type { BodyOf, Page, Rule, Standing, TargetRule, Task } from './types.js';

/** Whose a task is, and the steps between a finished draft and its approval. */
export class SignoffClient {
  constructor(private readonly http: Connection) {}

  getStanding(id: string): Promise<Standing> {
    return this.http.get(task(id, '/standing'));
  }

  submit(id: string, request: BodyOf<'submitTask'>, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/submit'), request, options);
  }

  resolveComment(
    id: string,
    request: BodyOf<'resolveComment'>,
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/resolve-comment'), request, options);
  }

  reassign(id: string, owner: string, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/reassign'), { owner }, options);
  }

  share(id: string, sharedWith: readonly string[], options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/share'), { sharedWith }, options);
  }

  applyRule(id: string, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/apply-rule'), {}, options);
  }

  listRules(): Promise<Page<TargetRule>> {
    return this.http.get('/approval-rules');
  }

  /** Null goes back to the default. */
  setRule(target: string, rule: Rule | null): Promise<TargetRule> {
    return this.http.post(`/approval-rules/${encodeURIComponent(target)}`, { rule });
  }
}
