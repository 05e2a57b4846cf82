import { useEffect, useEffectEvent, useState } from 'react';
import { useUrlParam } from '../common/url';
import { useTask } from '../task/use-task';

/** Browsers limit how often the address may change, and each stop costs a request. */
const SETTLE_MS = 120;

export interface Point {
  /** Follows the pointer. */
  readonly seq: number;
  /** Where it last came to rest, as the address has it. */
  readonly settled: number;
  readonly last: number;
  /** At the last event, it moves on with the task. */
  readonly move: (seq: number) => void;
}

export function usePoint(): Point {
  const last = useTask().task.version;
  const [at, setAt] = useUrlParam('at');
  const [moving, setMoving] = useState<number | null>(null);
  const within = (seq: number): number => Math.min(Math.max(seq, 1), last);
  const settled = /^\d+$/.test(at ?? '') ? within(Number(at)) : last;
  const settle = useEffectEvent((seq: number) => {
    setAt(seq === last ? null : String(seq));
    setMoving(null);
  });
  useEffect(() => {
    if (moving === null) return undefined;
    const timer = setTimeout(() => settle(moving), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moving]);
  return { seq: moving ?? settled, settled, last, move: (seq) => setMoving(within(seq)) };
}
