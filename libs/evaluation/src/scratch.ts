import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { proofFilesIn, type Settings } from '#config';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Gives `work` the same models on an empty SQLite store, which is gone afterwards. */
export async function withScratchStore<T>(
  settings: Settings,
  work: (scratch: Settings) => Promise<T>,
): Promise<T> {
  const dataDir = mkdtempSync(join(tmpdir(), 'imprimatur-eval-'));
  const remove = (): void => rmSync(dataDir, { recursive: true, force: true });
  // A long run is often interrupted, and the store holds copies of the sources.
  const interrupted = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupted);
  try {
    return await work({ ...settings, dataDir, mysql: null, ...proofFilesIn(dataDir, null) });
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    remove();
  }
}
