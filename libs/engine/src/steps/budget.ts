/** The next call does not fit under the cap. It is no failure: a person can raise the cap. */
export class BudgetReached extends Error {}

/** Keeps one run's calls under a token cap, by setting aside the most that each can take. */
export class Budget {
  private reserved = 0;
  private readonly waiting: (() => void)[] = [];
  private reached: BudgetReached | undefined;

  constructor(private readonly account: () => { cap: number; spent: number }) {}

  /** Waits while only other calls' reservations are in the way, since most of each comes back. */
  async reserve(tokens: number): Promise<void> {
    for (;;) {
      const { cap, spent } = this.account();
      if (spent + tokens > cap) {
        this.reached ??= new BudgetReached(
          `The next call may take ${tokens} tokens, more than is left of the budget of ${cap}.`,
        );
      }
      // Smaller calls stop too, so that the person is asked now and not after the last crumb.
      if (this.reached) throw this.reached;
      if (spent + this.reserved + tokens <= cap) break;
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    this.reserved += tokens;
  }

  release(tokens: number): void {
    this.reserved -= tokens;
    for (const wake of this.waiting.splice(0)) wake();
  }
}
