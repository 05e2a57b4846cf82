import { z } from 'zod';
import { fault } from '../archive/fault.js';
import type { SignedArchive } from '../archive/open-signed.js';
import { parseEventLines } from '../record/event-lines.js';
import { pinsOf } from '../record/events.js';
import { EVENTS, pinPath, PUBLISHED, SUMMARY } from '../record/paths.js';
import { publishedIn, type Receipt } from '../record/receipts.js';
import { decodeEvents } from './decode-events.js';
import { readJson } from './read-json.js';

const Summary = z.object({
  taskId: z.string(),
  title: z.string().nullable(),
  status: z.string(),
  version: z.int(),
  exportedAt: z.string(),
});

export interface CheckedDossier extends z.infer<typeof Summary> {
  /** As the events have it, whatever the other files say. */
  readonly published: readonly Receipt[];
}

/** Null if its events are too new to be read. */
export function checkDossier(archive: SignedArchive): CheckedDossier | null {
  const summary = readJson(archive, SUMMARY, Summary);
  const rows = parseEventLines(EVENTS, archive.read(EVENTS).toString(), summary.taskId);
  if (rows.length !== summary.version) {
    throw fault(`${EVENTS} holds ${rows.length} events, but the task had ${summary.version}.`);
  }
  const events = decodeEvents(rows);
  if (!events) return null;
  for (const pin of pinsOf(events)) {
    parseEventLines(pinPath(pin), archive.read(pinPath(pin)).toString(), pin);
  }

  const published = publishedIn(events).map(({ receipt }) => receipt);
  for (const { file, sha256 } of published) {
    if (!archive.hashes.has(file)) throw fault(`${file} is missing.`);
    if (archive.hashes.get(file) !== sha256) throw fault(`${file} is not the approved text.`);
  }
  for (const path of archive.hashes.keys()) {
    if (path.startsWith(PUBLISHED) && !published.some(({ file }) => file === path)) {
      throw fault(`${path} has no receipt among the events.`);
    }
  }
  return { ...summary, published };
}
