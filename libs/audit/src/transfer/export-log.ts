import { productVersion } from '#config';
import { Refusal } from '#errors';
import { signCheckpoint } from '../checkpoints/checkpoint.js';
import type { Signer } from '../keys/signer.js';
import type { Entry, Inspector } from '../verify/inspector.js';
import { endLine, entryLine, headerLine } from './format.js';

/**
 * The text of an export. `inspector` sees it all, so that a backup which could not be imported is
 * known at once. A log with a fault is written all the same, since it is the evidence.
 */
export async function* exportLog(
  batches: AsyncIterable<readonly Entry[]>,
  inspector: Inspector,
  signer: Signer,
): AsyncGenerator<string | Buffer> {
  yield headerLine(productVersion(), new Date().toISOString());
  for await (const entries of batches) {
    for (const entry of entries) inspector.add(entry);
    yield utf8Of(entries.map(entryLine));
  }
  const { fault, macsChecked, events, signedEvents } = inspector.finish();
  // An empty log comes of a wrong setting, and must not take the place of a real backup.
  if (events === 0) throw new Refusal('not_found', `Nothing was exported. ${fault?.message}`);
  // Without macs, nothing shows that the events after the last checkpoint are genuine.
  if (!fault && macsChecked && signedEvents < events) {
    const checkpoint = signCheckpoint(signer, inspector.chain);
    inspector.add(checkpoint);
    yield entryLine(checkpoint);
  }
  yield endLine(events, fault?.message);
}

// Joining them first would copy everything into one two-byte string, if any line has Chinese.
function utf8Of(lines: readonly string[]): Buffer {
  const most = lines.reduce((sum, line) => sum + 3 * line.length, 0);
  const bytes = Buffer.allocUnsafe(most);
  return bytes.subarray(
    0,
    lines.reduce((end, line) => end + bytes.write(line, end), 0),
  );
}
