import PQueue from 'p-queue';
import { Refusal } from '#errors';
import type { Brief } from './briefs.js';
import { couldNotRun, resultOf, type Result, type Trial } from './result.js';
import type { Workbench } from './workbench.js';

/** Results in the briefs' order. `onDone` hears of each as it ends, so none is lost to a later fault. */
export async function runBriefs(
  bench: Workbench,
  briefs: readonly Brief[],
  concurrency: number,
  onDone: (result: Result, trial: Trial) => Promise<void> | void,
): Promise<Result[]> {
  const queue = new PQueue({ concurrency });
  let replies = 0;
  const runOne = async (brief: Brief): Promise<Result> => {
    const trial = await bench.run(brief);
    const result = resultOf(trial);
    replies += result.calls;
    // Every other brief would sit through the same retries, to fail in the same way.
    if (replies === 0 && couldNotRun(result)) {
      throw new Refusal('unavailable', `The endpoint has given no reply. ${result.error}`);
    }
    await onDone(result, trial);
    return result;
  };
  queue.on('error', () => queue.clear());
  return Promise.all(briefs.map((brief) => queue.add(() => runOne(brief))));
}
