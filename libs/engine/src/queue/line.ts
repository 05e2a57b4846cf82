/** Takes a task as far as it can go. It never rejects. */
export type Advance = (taskId: string) => Promise<void>;

/** Where tasks wait for a runner. It is only a hint: whatever it loses is offered again. */
export interface Line {
  /** Other processes take from it too, each under a lease, so running needs no leader lock. */
  readonly isShared: boolean;
  /** False while nothing can be put in it. */
  readonly isOpen: boolean;
  /** Has the task run, and once more afterwards if it is running now. */
  wake(taskId: string, urgent: boolean): Promise<void>;
  /** Has those run that are neither waiting nor running. */
  offer(taskIds: readonly string[], urgent: boolean): Promise<void>;
  waiting(): Promise<number>;
  /** Starts nothing more, and resolves when this process's runs have ended. */
  close(): Promise<void>;
}

/** Deliveries have a line of their own, so that none waits for tasks that wait for a model. */
export const LANES = ['tasks', 'deliveries'] as const;
export type Lane = (typeof LANES)[number];

export type OpenLine = (lane: Lane, advance: Advance, concurrency: number) => Line;

/** An `OpenLine` where processes share their lines, and otherwise null. */
export const SHARED_LINES = Symbol('shared lines');
