import type { NewEvent } from '#event-log';
import { EXTRACTIVE, type ModelEvent, type Reply } from '#models';
import { BUDGET, type TaskEvent } from '#tasks';
import type { ToolEvent } from '#tools';

/** What a stream's finished steps gave, by key. */
export class Outcomes {
  readonly replies = new Map<string, { readonly seq: number; readonly reply: Reply }>();
  readonly results = new Map<string, unknown>();
  /** Each tool step's latest failure. */
  readonly errors = new Map<string, { readonly seq: number; readonly message: string }>();
  /** The steps that a fork has copied and not yet had a use for. */
  readonly spare = new Set<string>();
  usedExtractive = false;
  /** Tokens, those of a second reply to one step included: both were paid for. */
  spent = 0;
  /** A batch set the task going, and it has not come to a person since. Its calls give way. */
  isUnattended = false;

  // A fenced runner's late reply is kept too, and the first of the two stands.
  apply(event: NewEvent, seq: number): void {
    const { type, data } = event as ModelEvent | ToolEvent | TaskEvent;
    if (type === 'task/allotted') this.isUnattended ||= data.isTurn;
    if (type === 'system/error' || (type === 'human/approval_requested' && data.kind !== BUDGET)) {
      this.isUnattended = false;
    }
    if (type === 'tool/error') this.errors.set(data.step, { seq, message: data.message });
    if (type === 'agent/response' && data.tokens)
      this.spent += data.tokens.input + data.tokens.output;
    if (type === 'agent/response' && !this.replies.has(data.step)) {
      this.replies.set(data.step, { seq, reply: data });
      this.usedExtractive ||= data.model === EXTRACTIVE;
    } else if (type === 'tool/result' && !this.results.has(data.step)) {
      this.results.set(data.step, data.result);
    } else if (type === 'agent/copied' || type === 'tool/copied') {
      if (type === 'agent/copied') this.replies.set(data.step, { seq, reply: data.reply });
      else this.results.set(data.step, data.result);
      this.spare.add(data.step);
    } else if (type === 'agent/reused' || type === 'tool/reused') {
      this.spare.delete(data.step);
      this.usedExtractive ||= type === 'agent/reused' && data.model === EXTRACTIVE;
    }
  }
}
