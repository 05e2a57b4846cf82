import { ToolFailure, type Run } from '#engine';
import type { Scope } from '#tasks';
import type { Contract } from '#tools';

/** A tool that failed, or else something that it left out. */
export interface Problem {
  readonly tool: string;
  readonly message: string;
  readonly failed: boolean;
}

/** One round of searching, which notes what goes wrong and carries on. */
export class Expedition {
  private readonly met = new Map<string, Problem>();

  constructor(
    readonly run: Run,
    readonly scope: Scope,
    readonly queries: readonly string[],
  ) {}

  /** Each once, and in one order however the calls finished. */
  get problems(): Problem[] {
    return [...this.met].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, problem]) => problem);
  }

  /** Undefined if the tool failed. `subject` says what it failed on, where its error may not. */
  async attempt<Input, Result>(
    tool: Contract<Input, Result>,
    input: NoInfer<Input>,
    purpose: string,
    subject?: string,
  ): Promise<Result | undefined> {
    try {
      return await this.run.use(tool, input, purpose);
    } catch (error) {
      if (!(error instanceof ToolFailure)) throw error;
      this.note(tool, [subject ? `${subject}: ${error.why}` : error.why], true);
      return undefined;
    }
  }

  note({ name }: { name: string }, messages: readonly string[], failed = false): void {
    for (const message of messages) this.met.set(name + message, { tool: name, message, failed });
  }
}
