import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal } from '#errors';

const FLUSH_MS = 100;

/** A private file that is written under another name, and appears whole or not at all. */
export class WholeFile {
  private readonly draft: string;

  constructor(private readonly path: string) {
    this.draft = join(dirname(path), `.imprimatur-${randomUUID()}.partial`);
  }

  async write(content: string | Buffer | AsyncIterable<string | Buffer>): Promise<void> {
    // Room for several chunks, so that the next is made while one is written.
    const options = { flags: 'wx', mode: 0o600, flush: true, highWaterMark: 4 * 1024 * 1024 };
    const file = createWriteStream(this.draft, options);
    const closed = new Promise<void>((resolve) => file.once('close', resolve));
    const written = new AbortController();
    // It only saves time. A fault of the disk is reported by the last flush.
    const flushing = this.flushUntil(written.signal).catch(() => undefined);
    await pipeline(Readable.from(content, { highWaterMark: 1 }), file)
      .catch(this.explain)
      .finally(() => (written.abort(), Promise.all([closed, flushing])));
  }

  async publish(): Promise<void> {
    await rename(this.draft, this.path).catch(this.explain);
  }

  /** Removes what was not published. Call it in every case. */
  discard(): void {
    if (existsSync(this.draft)) rmSync(this.draft);
  }

  /** Or the system would keep gigabytes in memory, and the disk would only begin at the end. */
  private async flushUntil(signal: AbortSignal): Promise<void> {
    for (;;) {
      await sleep(FLUSH_MS, undefined, { signal });
      const file = await open(this.draft, 'r+');
      await file.datasync().finally(() => file.close());
    }
  }

  // A failure of whatever makes the content is passed on as it is.
  private readonly explain = (error: unknown): never => {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    const cause = messageOf(error).replaceAll(this.draft, this.path);
    throw new Refusal('invalid', `Cannot save ${this.path}. ${cause}`);
  };
}
