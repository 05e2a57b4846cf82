import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { packagePath } from '#config';
import { eventually } from './eventually.js';

const CLI = packagePath('dist/programs/cli.js');

/**
 * A test's process ends before optimising its code or collecting in parallel pays off. Benchmarks
 * run it as a user would, and so do later versions of Node, which lack the second flag.
 */
const SHORT_LIVED =
  process.env['JEST_WORKER_ID'] && process.versions.node.startsWith('20.')
    ? [
        '--single-threaded-gc',
        '--interrupt-budget=1000000',
        '--min-semi-space-size=16',
        '--initial-old-space-size=256',
      ]
    : [];

/** The built `imprimatur` command in a process of its own, seeing only the given settings. */
export class Program {
  stdout = '';
  stderr = '';
  readonly child: ChildProcessWithoutNullStreams;
  /** The exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  private ended = false;

  constructor(args: string[], env: Record<string, string>, cwd: string, entry = [CLI]) {
    this.child = spawn(process.execPath, [...SHORT_LIVED, ...entry, ...args], { env, cwd });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.child.stdin.on('error', () => undefined);
    this.exited = new Promise((resolve) => this.child.once('close', resolve));
    void this.exited.then(() => (this.ended = true));
  }

  /** Waits for output on either stream, and fails at once if the program ends without it. */
  printed(pattern: RegExp): Promise<RegExpExecArray> {
    return eventually(`output like ${pattern}`, () => {
      const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
      if (!match && this.ended) throw new Error(`It ended with:\n${this.stdout}${this.stderr}`);
      return match;
    });
  }

  /** Types `input`, closes standard input, and waits for the end. */
  finish(input = ''): Promise<number | null> {
    this.child.stdin.end(input);
    return this.exited;
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
