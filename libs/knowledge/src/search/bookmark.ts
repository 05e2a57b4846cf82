import type { EventLog } from '#event-log';
import type { Retriever } from '#retrieval';

/** So many events of no concern to the index may have to be passed over again after a restart. */
const UNSAVED_EVENTS = 10_000;

/** How far in the log the index has got. It is kept with the index, and is lost with it. */
export class Bookmark {
  private known: { mark: string; saved: number; reached: number } | undefined;

  constructor(
    private readonly log: EventLog,
    private readonly retriever: Retriever,
  ) {}

  /** An index that was made from another log, as before an import, is emptied. */
  async load(): Promise<number | undefined> {
    const mark = await this.retriever.position();
    if (mark === this.known?.mark) return this.known.reached;
    this.known = undefined;
    if (mark === null) return undefined;
    const position = Number.parseInt(mark) || 0;
    if (mark !== (await this.markOf(position))) {
      await this.retriever.clear();
      return undefined;
    }
    this.known = { mark, saved: position, reached: position };
    return position;
  }

  async save(position: number): Promise<void> {
    const mark = await this.markOf(position);
    await this.retriever.setPosition(mark);
    this.known = { mark, saved: position, reached: position };
  }

  /** Spares the index a write where nothing in it has changed. */
  async reach(position: number, changed: boolean): Promise<void> {
    const { known } = this;
    if (!known || changed || position - known.saved > UNSAVED_EVENTS) return this.save(position);
    known.reached = position;
  }

  private async markOf(position: number): Promise<string> {
    return `${position} ${await this.log.stampOf(position)}`;
  }
}
