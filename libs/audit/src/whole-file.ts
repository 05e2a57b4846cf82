import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf, messageOf, Refusal } from '#errors';

/** A private file that is written under another name, and appears whole or not at all. */
export class WholeFile {
  private readonly draft: string;

  constructor(private readonly path: string) {
    this.draft = join(dirname(path), `.${basename(path)}.${randomBytes(4).toString('hex')}.tmp`);
  }

  async write(content: string | AsyncIterable<string>, signal?: AbortSignal): Promise<void> {
    await writeFile(this.draft, content, { mode: 0o600, flush: true, signal }).catch(this.explain);
  }

  async publish(): Promise<void> {
    await rename(this.draft, this.path).catch(this.explain);
  }

  /** Removes what was not published. Call it in every case. */
  discard(): void {
    if (existsSync(this.draft)) rmSync(this.draft);
  }

  private readonly explain = (error: unknown): never => {
    if (error instanceof Refusal || codeOf(error) === undefined) throw error;
    const cause = messageOf(error).replaceAll(this.draft, this.path);
    throw new Refusal('unavailable', `Cannot write ${this.path}: ${cause}`);
  };
}
