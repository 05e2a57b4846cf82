const MAX_CHARACTERS = 1_000_000;

/** Collects rows up to a count or a size, so that memory does not depend on how large they are. */
export class Batch {
  private rows: unknown[][] = [];
  private size = 0;

  constructor(private readonly maxRows: number) {}

  /** Returns whether the batch is now full. */
  add(row: unknown[]): boolean {
    for (const value of row) {
      if (typeof value === 'string') this.size += value.length;
      else if (typeof value === 'object')
        this.size += (value as ArrayBuffer | null)?.byteLength ?? 0;
    }
    return this.rows.push(row) >= this.maxRows || this.size >= MAX_CHARACTERS;
  }

  take(): unknown[][] {
    const { rows } = this;
    [this.rows, this.size] = [[], 0];
    return rows;
  }
}
