import { Injectable } from '@nestjs/common';
import { messageOf, Refusal } from '#errors';
import { Erased } from '#event-log';
import { jsonFile, signed, zipped, type File } from '../archive/write-archive.js';
import { Dossiers, type Export } from '../dossiers.js';
import type { RegisterRange } from '../requests.js';
import { startOfDay } from '../time-zone.js';
import { PublicationFinder, type Period, type Trace } from './find-publications.js';
import { dossierPath, erasedItems, keptItems, LISTING, type Item, type Listing } from './items.js';
import { registerCsv } from './register-csv.js';
import { registerReport } from './register-report.js';

export interface Register {
  /** Made as it is read, one dossier at a time. */
  readonly archive: AsyncGenerator<Buffer>;
  /** Its items are all there once the archive has been read. */
  readonly listing: Listing;
  /** How many publications it will list. */
  readonly size: number;
  /** The key's fingerprint. */
  readonly signer: string;
}

@Injectable()
export class Registers {
  constructor(
    private readonly finder: PublicationFinder,
    private readonly dossiers: Dossiers,
  ) {}

  async of({ from, to, timeZone, language }: RegisterRange): Promise<Register> {
    const period = { start: startOfDay(from, timeZone), end: startOfDay(to, timeZone, 1) };
    const signing = this.dossiers.begin();
    const { exportedAt, release, signer } = signing.imprint;
    const tasks = await this.finder.within(period);
    const listing: Listing = { from, to, timeZone, ...period, exportedAt, release, items: [] };
    const edition = { ...signing.imprint, timeZone, language };
    const one = this.entryOf.bind(this, period, timeZone, signing);

    async function* files(): AsyncGenerator<File> {
      for (const [taskId, traces] of tasks) {
        const { items, file } = await one(taskId, traces);
        listing.items.push(...items);
        if (file) yield file;
      }
      listing.items.sort((a, b) => Date.parse(a.publishedAt) - Date.parse(b.publishedAt));
      yield { path: 'register.html', content: registerReport(listing, edition) };
      yield { path: 'register.csv', content: registerCsv(listing, edition) };
      yield jsonFile(LISTING, listing);
    }

    const size = [...tasks.values()].flat().length;
    return { archive: zipped(signed('register', files(), signing)), listing, size, signer };
  }

  private async entryOf(
    period: Period,
    timeZone: string,
    signing: Export,
    taskId: string,
    traces: readonly Trace[],
  ): Promise<{ items: Item[]; file?: File }> {
    try {
      const { archive, record } = await this.dossiers.of(taskId, { timeZone }, signing);
      const items = keptItems(record, period);
      if (traces.some(({ seq }) => !items.some((item) => item.seq === seq))) {
        throw new Refusal('untrusted_log', 'It lacks a receipt that the publications table lists.');
      }
      return { items, file: { path: dossierPath(taskId), content: archive } };
    } catch (error) {
      if (error instanceof Erased) return { items: erasedItems(traces, error) };
      if (!(error instanceof Refusal)) throw error;
      const kind = error.kind === 'not_found' ? 'untrusted_log' : error.kind;
      throw new Refusal(kind, `The register stopped at task ${taskId}. ${messageOf(error)}`);
    }
  }
}
