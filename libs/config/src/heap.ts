import { setFlagsFromString } from 'node:v8';

/**
 * Our programs keep little alive, but V8 lets a heap reach four times that before it collects, so
 * a long run would take twice the memory of a short one.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
