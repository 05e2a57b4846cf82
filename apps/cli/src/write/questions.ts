import { createInterface, type Interface } from 'node:readline';
import type { Verdict } from '#task-api';

export type Answer = Omit<Verdict, 'approvalId'>;

const ANSWERS: readonly [RegExp, Answer['action'] | null][] = [
  [/^(y|yes|是)$/i, 'approve'],
  [/^(c|changes?)$/i, 'request_changes'],
  [/^(r|reject)$/i, 'reject'],
  [/^(n|no|否|)$/i, null],
];

/** Asks on standard error and reads standard input, which may be a terminal, a pipe or closed. */
export class Questions {
  private input: { reader: Interface; lines: AsyncIterator<string> } | undefined;

  /** Null leaves the gate open. */
  async atGate(question: string, offerChanges: boolean): Promise<Answer | null> {
    const choices = `[y]es, ${offerChanges ? 'request [c]hanges, ' : ''}[r]eject, [N]ot now`;
    for (;;) {
      const typed = await this.ask(`${question} ${choices}: `);
      const action = ANSWERS.find(([pattern]) => pattern.test(typed))?.[1];
      if (action === null) return null;
      if (action === 'approve' || action === 'reject') return { action };
      const comment = action && offerChanges && (await this.ask('What should change? '));
      if (comment) return { action: 'request_changes', comment };
    }
  }

  close(): void {
    this.input?.reader.close();
  }

  async ask(question: string): Promise<string> {
    process.stderr.write(question);
    if (!this.input) {
      const reader = createInterface({ input: process.stdin, terminal: false });
      this.input = { reader, lines: reader[Symbol.asyncIterator]() };
    }
    const line = await this.input.lines.next();
    if (!process.stdin.isTTY || line.done) process.stderr.write('\n');
    return line.done ? '' : line.value.trim();
  }
}
