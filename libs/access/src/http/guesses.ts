import { Allowance, networkOf } from './limits.js';

const PERIOD_SECONDS = 15 * 60;

export interface Guesser {
  /** As it was typed, so that an unknown one is treated like any other. */
  readonly username: string;
  readonly address: string;
  /** Names a browser in which this user has signed in before. */
  readonly device: string | undefined;
}

const wrongPasswords = (count: number): Allowance =>
  new Allowance(count, PERIOD_SECONDS, 'wrong passwords');

/** Limits wrong passwords. A known browser has its own allowance, which no stranger can spend. */
export class Guesses {
  private readonly byGuesser = wrongPasswords(10);
  private readonly byAccount = wrongPasswords(30);
  private readonly byAddress = wrongPasswords(100);

  /** A guess is paid for before it is checked, or many sent at once would all get through. */
  async check(guesser: Guesser, isRight: () => Promise<boolean>): Promise<boolean> {
    const spent: [Allowance, string][] = [];
    let wrong = false;
    try {
      for (const [allowance, key] of this.allowancesOf(guesser)) {
        await allowance.spend(key);
        spent.push([allowance, key]);
      }
      wrong = !(await isRight());
      return !wrong;
    } finally {
      if (!wrong) await Promise.all(spent.map(([allowance, key]) => allowance.refund(key)));
    }
  }

  private allowancesOf({ username, address, device }: Guesser): [Allowance, string][] {
    if (device !== undefined) return [[this.byGuesser, device]];
    const network = networkOf(address);
    return [
      [this.byAddress, network],
      [this.byGuesser, `${network} ${username}`],
      [this.byAccount, username],
    ];
  }
}
