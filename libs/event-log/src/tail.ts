import { EventEmitter } from 'node:events';
import { Logger } from '@nestjs/common';
import { messageOf } from '#errors';
import type { Recorded } from './events.js';
import { NOTICE_PAGE, type Notice, type Rows } from './rows.js';

const POLL_MS = 100;
const EVERY_STREAM = Symbol('every stream');
const OWN = Symbol('own commits');

export type Listener = (notice: Notice) => void;

/** Announces each new event once and in order, whichever process wrote it. */
export class Tail {
  private readonly logger = new Logger('Tail');
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly timer = setInterval(() => this.poll(), POLL_MS);
  private polling: Promise<void> | undefined;

  constructor(
    private readonly rows: Rows,
    /** The id of the latest event announced. */
    public position: number,
  ) {}

  /** Listens to every stream. Returns a function that stops listening. */
  subscribe(listener: Listener): () => void {
    return this.listen(EVERY_STREAM, listener);
  }

  watch(streamId: string, listener: Listener): () => void {
    return this.listen(`stream ${streamId}`, listener);
  }

  /** Hears only what this process appends, with its payload, so each event is heard by one. */
  watchOwn(listener: (event: Recorded) => void): () => void {
    return this.listen(OWN, listener as Listener);
  }

  announceOwn(events: readonly Recorded[]): void {
    for (const event of events) this.listeners.emit(OWN, event);
    this.announce(events);
  }

  /** This process's own commits need no query, unless another's came in between. */
  announce(notices: readonly Notice[]): void {
    for (const notice of notices) {
      if (notice.id > this.position + 1) return this.poll();
      this.emit(notice);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.polling;
  }

  private listen(topic: string | symbol, listener: Listener): () => void {
    // Listeners run while a commit is being acknowledged, which their faults must not prevent.
    const guarded: Listener = (notice) => {
      try {
        listener(notice);
      } catch (error) {
        this.logger.error(`A listener failed on event ${notice.id}: ${messageOf(error)}`);
      }
    };
    this.listeners.on(topic, guarded);
    return () => this.listeners.off(topic, guarded);
  }

  private emit(notice: Notice): void {
    if (notice.id <= this.position) return;
    this.position = notice.id;
    this.listeners.emit(`stream ${notice.streamId}`, notice);
    this.listeners.emit(EVERY_STREAM, notice);
  }

  private poll(): void {
    this.polling ??= this.readOn().finally(() => (this.polling = undefined));
  }

  private async readOn(): Promise<void> {
    let notices: Notice[];
    do {
      // A failed poll loses nothing: the next starts at the same place. Readers report the fault.
      notices = await this.rows.notices(this.position).catch(() => []);
      for (const notice of notices) this.emit(notice);
    } while (notices.length === NOTICE_PAGE);
  }
}
