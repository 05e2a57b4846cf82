import { setTimeout as sleep } from 'node:timers/promises';
import { describeProgress, type BuildStatus, type Projections } from '#projections';
import { tell } from '../terminal.js';
import { jobOf } from './status.js';

const REDRAW_MS = 200;
/** Where standard error is a file or a pipe, and each report is a line. */
const LINE_MS = 2000;
const BAR = 20;
const CLEAR_LINE = '\r\u001b[K';

/** Within `width`, since a line that wraps cannot be redrawn. The bar gives way first. */
function progressLine(name: string, build: BuildStatus, width: number): string {
  const text = describeProgress(build);
  const size = Math.min(BAR, width - `${name} [] ${text} `.length);
  const done = Math.floor((size * build.position) / Math.max(build.position + build.lag, 1));
  const bar = size < 5 ? '' : `[${'#'.repeat(done).padEnd(size, '-')}] `;
  return `${name} ${bar}${text}`.slice(0, width - 1);
}

/** Shows the progress that the database records, since another process may be doing the work. */
export async function withProgress<T>(
  projections: Projections,
  name: string,
  work: Promise<T>,
): Promise<T> {
  const { stderr } = process;
  const done = new AbortController();
  const show = async (): Promise<void> => {
    for (;;) {
      await sleep(stderr.isTTY ? REDRAW_MS : LINE_MS, undefined, done);
      const job = jobOf(await projections.statusOf(name));
      if (!job) continue;
      if (stderr.isTTY) stderr.write(CLEAR_LINE + progressLine(name, job, stderr.columns || 80));
      else tell(progressLine(name, job, Infinity));
    }
  };
  // If the database fails, the work says so.
  const showing = show().catch(() => undefined);
  try {
    return await work;
  } finally {
    done.abort();
    await showing;
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
