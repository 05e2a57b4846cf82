import { productVersion } from '#config';
import { signCheckpoint } from '../checkpoints/checkpoint.js';
import type { Signer } from '../keys/signer.js';
import { Inspector, type Entry, type Trust, type Verification } from '../verify/inspector.js';
import { WholeFile } from '../whole-file.js';
import { endLine, entryLine, headerLine } from './format.js';

/**
 * Writes the log to a file, verifying it on the way, so that a backup which could not be imported
 * is known at once. A log with a fault is written all the same, since it is the evidence.
 */
export async function exportLog(
  batches: AsyncIterable<readonly Entry[]>,
  path: string,
  { trust, signer, signal }: { trust: Trust; signer: Signer; signal?: AbortSignal },
): Promise<Verification> {
  const inspector = new Inspector(trust);
  async function* lines(): AsyncGenerator<string> {
    yield headerLine(productVersion(), new Date().toISOString());
    for await (const entries of batches) {
      for (const entry of entries) inspector.add(entry);
      yield entries.map(entryLine).join('');
    }
    const { ok, macsChecked, events, signedEvents } = inspector.finish();
    // Without macs, nothing shows that the events after the last checkpoint are genuine.
    if (ok && macsChecked && signedEvents < events) {
      const checkpoint = signCheckpoint(signer, inspector.chain);
      inspector.add(checkpoint);
      yield entryLine(checkpoint);
    }
    yield endLine(events);
  }

  const file = new WholeFile(path);
  try {
    await file.write(lines(), signal);
    const verification = inspector.finish();
    // An empty log comes of a wrong setting, and must not take the place of a real backup.
    if (verification.events > 0) await file.publish();
    return verification;
  } finally {
    file.discard();
  }
}
