import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { fingerprintOf, Signer } from '#audit';
import { productVersion } from '#config';
import { Pipelines, takeTurn } from '#engine';
import { Refusal } from '#errors';
import { EventLog, type EventRow } from '#event-log';
import { isTaskId, noSuchTask } from '#tasks';
import { signed, zipped, type Signing } from './archive/write-archive.js';
import { dossierFiles, type Stored } from './dossier-files.js';
import { pinsOf } from './record/events.js';
import { recordOf, type TaskRecord } from './record/task-record.js';
import type { Imprint } from './report/edition.js';
import type { DossierOptions } from './requests.js';

export interface Dossier {
  readonly archive: Buffer;
  readonly record: TaskRecord;
  /** The key's fingerprint. */
  readonly signer: string;
}

/** What every archive of one export shares. */
export type Export = Signing & { readonly imprint: Imprint };

@Injectable()
export class Dossiers {
  constructor(
    private readonly log: EventLog,
    private readonly pipelines: Pipelines,
    private readonly signer: Signer,
  ) {}

  begin(): Export {
    const { publicKey } = this.signer;
    const imprint = {
      exportedAt: new Date().toISOString(),
      release: productVersion(),
      signer: fingerprintOf(publicKey),
    };
    return { signer: this.signer, publicKey, imprint };
  }

  /** The task as of now. It is whole before it is handed on, so a failure leaves nothing. */
  async of(taskId: string, options: DossierOptions, partOf = this.begin()): Promise<Dossier> {
    const { record, ...stored } = await this.read(taskId);
    const { timeZone, language = record.language } = options;
    const files = dossierFiles(record, stored, { ...partOf.imprint, timeZone, language });
    const archive = await buffer(zipped(signed('dossier', files, partOf)));
    return { archive, record, signer: partOf.imprint.signer };
  }

  private async read(taskId: string): Promise<Stored & { record: TaskRecord }> {
    if (!isTaskId(taskId)) throw noSuchTask();
    const { rows, events } = await this.log.stored(taskId);
    if (rows.length === 0) throw noSuchTask();
    const pins = new Map<string, EventRow[]>();
    for (const pin of pinsOf(events)) {
      const { rows: pinned } = await this.log.stored(pin);
      if (pinned.length === 0) {
        throw new Refusal('untrusted_log', `The pinned configuration ${pin} is not in the log.`);
      }
      pins.set(pin, pinned);
    }
    await takeTurn();
    return { rows, pins, record: recordOf(events, this.pipelines) };
  }
}
