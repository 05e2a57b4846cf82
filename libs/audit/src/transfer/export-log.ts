import { productVersion } from '#config';
import { Refusal } from '#errors';
import type { RawRow } from '#event-log';
import { signCheckpoint } from '../checkpoints/checkpoint.js';
import type { Signer } from '../keys/signer.js';
import type { Entry, Inspector } from '../verify/inspector.js';
import { endLine, headerLine, writeEntry } from './format.js';
import { JsonBytes } from './json-bytes.js';

/**
 * The text of an export. `inspector` sees it all, so that a backup which could not be imported is
 * known at once. A log with a fault is written all the same, since it is the evidence.
 */
export async function* exportLog(
  batches: AsyncIterable<readonly Entry<RawRow>[]>,
  inspector: Inspector,
  signer: Signer,
): AsyncGenerator<string | Buffer> {
  yield headerLine(productVersion(), new Date().toISOString());
  const out = new JsonBytes();
  const linesOf = (entries: readonly Entry<RawRow>[]): Buffer => {
    for (const entry of entries) {
      inspector.add(entry);
      writeEntry(entry, out);
    }
    return out.take();
  };
  for await (const entries of batches) yield linesOf(entries);
  const { fault, macsChecked, events, signedEvents } = inspector.finish();
  // An empty log comes of a wrong setting, and must not take the place of a real backup.
  if (events === 0) throw new Refusal('not_found', `Nothing was exported. ${fault?.message}`);
  // Without macs, nothing shows that the events after the last checkpoint are genuine.
  if (!fault && macsChecked && signedEvents < events) {
    yield linesOf([signCheckpoint(signer, inspector.chain)]);
  }
  yield endLine(events, fault?.message);
}
