import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const exitOn = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

/**
 * Runs `cleanUp` when this process ends, even by Ctrl-C; the latest to be registered runs first.
 * Returns the function that calls it off.
 */
export function onExit(cleanUp: () => void): () => void {
  // A signal's default action would end the process without an 'exit' event.
  for (const signal of SIGNALS) process.off(signal, exitOn).on(signal, exitOn);
  process.prependListener('exit', cleanUp);
  return () => void process.off('exit', cleanUp);
}
