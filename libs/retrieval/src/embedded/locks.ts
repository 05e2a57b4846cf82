import { codeOf } from '#errors';
import { File } from './file.js';

/** Locks on files beside the index, which the system releases when their process dies. */
export class Locks {
  private readonly files = new Map<string, File>();

  constructor(private readonly indexPath: string) {}

  take(name: string): boolean {
    const file = this.files.get(name) ?? new File(`${this.indexPath}.${name}.lock`);
    this.files.set(name, file);
    try {
      file.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      return true;
    } catch (error) {
      if (codeOf(error)?.startsWith('SQLITE_BUSY')) return false;
      throw error;
    }
  }

  release(name: string): void {
    this.files.get(name)?.exec('ROLLBACK');
  }

  close(): void {
    for (const file of this.files.values()) file.close();
  }
}
