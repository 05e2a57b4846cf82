import { ERASED } from './erasure.js';
import type { EventCatalog, Recorded } from './events.js';
import type { Rows } from './rows.js';
import type { Seal } from './seal.js';
import { erasuresOf, StretchReader } from './stretch.js';
import type { Erasures, Interest, Stretch } from './stretch.js';

const RECENT_EVENTS = 12_000;
const RECENT_CHARACTERS = 12_000_000;
/** How many positions one query covers. Until it ends, the database keeps its old row versions. */
const SPAN = 100_000;
/** Where few events are wanted a query is soon over, and nothing is read ahead across its end. */
const WIDE_SPAN = 400_000;
const FEW_WANTED = 0.05;

/** Reads across streams, in log order, for projections. */
export class Feed {
  /** An unbroken run of this process's latest commits, which spares a live projection the read. */
  private recent: Recorded[] = [];
  private recentSize = 0;

  constructor(
    private readonly rows: Rows,
    private readonly catalog: EventCatalog,
    private readonly seal: Seal,
  ) {}

  remember(event: Recorded, size: number): void {
    if (event.type === ERASED) return this.forget();
    const follows = event.id === (this.recent.at(-1)?.id ?? 0) + 1;
    const full = this.recent.length >= RECENT_EVENTS || this.recentSize > RECENT_CHARACTERS;
    if (!follows || full) {
      this.recent = follows ? this.recent.slice(this.recent.length >> 1) : [];
      this.recentSize = follows ? this.recentSize / 2 : 0;
    }
    this.recent.push(event);
    this.recentSize += size;
  }

  /** Called at every erasure. The run has to stay unbroken, so all of it goes. */
  forget(): void {
    [this.recent, this.recentSize] = [[], 0];
  }

  /**
   * The wanted events with `after < id <= upTo`, in stretches of bounded size, the last of which
   * reaches `upTo`. That must not be past the head. If `trusting`, only erasures are verified.
   */
  async *read(
    interest: Interest,
    after: number,
    upTo: number,
    trusting = false,
  ): AsyncGenerator<Stretch, void, void> {
    const first = this.recent[0]?.id ?? Infinity;
    if (first <= after + 1 && upTo < first + this.recent.length) {
      const run = this.recent.slice(after + 1 - first, upTo + 1 - first);
      const events = run.filter(({ type }) => interest.types.includes(type));
      return yield { events, erased: new Map(), upTo };
    }
    const types = [...interest.types, ERASED];
    for (let [from, span] = [after, SPAN]; from < upTo;) {
      const to = Math.min(from + span, upTo);
      let wanted = 0;
      const reader = new StretchReader(interest, this.rows, this.catalog, this.seal, trusting);
      for await (const [rows, reached] of this.rows.ofTypes(types, from, to)) {
        wanted += rows.length;
        yield await reader.open(rows, reached);
      }
      [from, span] = [to, wanted < span * FEW_WANTED ? WIDE_SPAN : SPAN];
    }
  }

  /** Those of the streams that are erased. */
  erasuresOf(streamIds: readonly string[]): Promise<Erasures> {
    return erasuresOf(streamIds, this.rows, this.seal);
  }
}
