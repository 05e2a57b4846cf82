import { hash } from 'node:crypto';

/** Draws that depend on the seed and on what they are for, and not on which process was quicker. */
export class Chance {
  private draws = 0;

  constructor(private readonly seed: string) {}

  about(subject: string | number): Chance {
    return new Chance(`${this.seed}/${subject}`);
  }

  below(bound: number): number {
    return hash('sha256', `${this.seed} ${this.draws++}`, 'buffer').readUInt32BE() % bound;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}
