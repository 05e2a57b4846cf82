import { setFlagsFromString } from 'node:v8';

let keepers = 0;

/**
 * For work that streams, such as reading the log or running a batch. It keeps little alive, but V8
 * lets a heap reach four times that before it collects, so a long run would take twice the memory
 * of a short one. Call the result once, when a process that lives on has done with such work.
 */
export function keepHeapSmall(): () => void {
  if (keepers++ === 0) setFlagsFromString('--heap-growing-percent=30');
  return () => {
    if (--keepers === 0) setFlagsFromString('--heap-growing-percent=0');
  };
}
