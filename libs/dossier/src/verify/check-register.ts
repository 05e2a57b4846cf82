import { Refusal } from '#errors';
import { hashValue } from '#text';
import { fault } from '../archive/fault.js';
import type { SignedArchive } from '../archive/open-signed.js';
import { DOSSIERS, isWithin, itemOf, Listing, LISTING, type Item } from '../register/items.js';
import type { CheckedDossier } from './check-dossier.js';
import { readJson } from './read-json.js';

export interface CheckedRegister extends Omit<Listing, 'items'> {
  readonly publications: number;
  readonly erased: number;
  readonly dossiers: number;
}

/** Null if a dossier is too new to be read. `open` verifies one, and says the same of it. */
export async function checkRegister(
  archive: SignedArchive,
  open: (dossier: Buffer) => Promise<CheckedDossier | null>,
): Promise<CheckedRegister | null> {
  const { items, ...about } = readJson(archive, LISTING, Listing);
  const listed = new Map<string, Item[]>();
  for (const path of archive.hashes.keys()) if (path.startsWith(DOSSIERS)) listed.set(path, []);
  for (const item of items) {
    if (item.erased) continue;
    const ofDossier = listed.get(item.dossier);
    if (!ofDossier) throw fault(`${item.dossier} is missing.`);
    ofDossier.push(item);
  }

  let isUnderstood = true;
  for (const [path, claimed] of listed) {
    const dossier = await open(archive.read(path)).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(error.kind, `${path}: ${error.message}`) : error;
    });
    isUnderstood &&= dossier !== null;
    if (!dossier) continue;
    const actual = dossier.published
      .filter(({ at }) => isWithin(about, at))
      .map((receipt) => itemOf(dossier.taskId, receipt, []));
    // Which waivers still applied is the pipeline's judgement, which only the exporter could ask.
    if (comparable(actual) !== comparable(claimed.map((item) => ({ ...item, waivers: [] })))) {
      throw fault(`${LISTING} does not list what the events in ${path} record.`);
    }
  }
  const erased = items.filter((item) => item.erased).length;
  const counts = { publications: items.length, erased, dossiers: listed.size };
  return isUnderstood ? { ...about, ...counts } : null;
}

const comparable = (items: readonly Item[]): string =>
  hashValue(items.toSorted((a, b) => a.seq - b.seq));
