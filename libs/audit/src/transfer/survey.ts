import { BLANK, ERASED, type EventRow } from '#event-log';
import type { Checkpoint } from '../checkpoints/checkpoint.js';
import { isRow, type Entry } from '../verify/inspector.js';

/** What an import has to know of a file before it writes anything. */
export class Survey {
  /** Tasks that were being delivered, or had come to rest since. */
  readonly delivering = new Set<string>();
  /** Whether the file continues the checkpoints that this machine has. */
  continuesLocal: boolean;

  constructor(private readonly local: Checkpoint | undefined) {
    this.continuesLocal = local === undefined;
  }

  add(entry: Entry): void {
    if (isRow(entry)) this.addRow(entry);
    else this.continuesLocal ||= entry.signature === this.local?.signature;
  }

  private addRow({ type, streamId, payload }: EventRow): void {
    if (type === ERASED) this.delivering.delete(streamId);
    if (type !== 'task/status' || payload === BLANK) return;
    // Only a reason to fold the task, which is what decides.
    if (payload.includes('"delivering"')) this.delivering.add(streamId);
    else if (!/"(failed|scheduled|awaiting_approval)"/.test(payload))
      this.delivering.delete(streamId);
  }
}
