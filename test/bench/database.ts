import type { DatabaseAddress } from './contender.js';

export interface Size {
  /** Pages allocated to tables and indexes. Write-ahead and binary logs are left out. */
  diskBytes: number;
  /** Every value of every row, uncompressed: binary ones as they are, the others as text. */
  rowBytes: number;
}

/** One database on a server of its own, as the harness sees it. */
export interface Database {
  address: DatabaseAddress;
  serverPid: number;
  create(): Promise<void>;
  drop(): Promise<void>;
  /** Also refreshes the planner's statistics. */
  size(): Promise<Size>;
  stop(): Promise<void>;
}

export const DATABASE_NAME = 'bench';
