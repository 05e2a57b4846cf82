import type { EventRow } from '#event-log';
import { jsonFile, type File } from './archive/write-archive.js';
import { eventLines } from './record/event-lines.js';
import {
  callPath,
  EVENTS,
  pinPath,
  RECEIPTS,
  REPORT,
  requestPath,
  SUMMARY,
} from './record/paths.js';
import type { TaskRecord } from './record/task-record.js';
import { dossierReport } from './report/dossier-report.js';
import type { Edition } from './report/edition.js';

export interface Stored {
  readonly rows: readonly EventRow[];
  /** By the pin's stream. */
  readonly pins: ReadonlyMap<string, readonly EventRow[]>;
}

export async function* dossierFiles(
  record: TaskRecord,
  stored: Stored,
  edition: Edition,
): AsyncIterable<File> {
  const { id, task, title, language, models, extractive, published, sources } = record;
  const { exportedAt, release } = edition;
  const { status, version, target, brief } = task;
  yield { path: REPORT, content: await dossierReport(record, edition) };
  yield jsonFile(SUMMARY, {
    taskId: id,
    title,
    status,
    version,
    target,
    brief,
    language,
    models,
    extractive,
    exportedAt,
    release,
  });
  for (const { receipt, text } of published) yield { path: receipt.file, content: text };
  yield jsonFile(
    RECEIPTS,
    published.map(({ receipt }) => receipt),
  );
  yield jsonFile('approvals.json', record.approvals);
  yield jsonFile('waivers.json', record.waivers);

  yield jsonFile(
    'sources.json',
    sources.map(({ text: _text, ...about }) => about),
  );
  for (const { file, text } of sources) yield { path: file, content: text };
  for (const { file, ...revision } of record.revisions) yield jsonFile(file, revision);
  for (const call of record.toolCalls) yield jsonFile(callPath(call.seq, call.tool), call);
  for (const { request, ...call } of record.modelCalls) {
    const requestFile = requestPath(call.seq, call.role);
    // By itself and not indented, since these are the bytes that were sent.
    yield { path: requestFile, content: JSON.stringify(request) };
    yield jsonFile(callPath(call.seq, call.role), { ...call, requestFile });
  }

  yield { path: EVENTS, content: eventLines(stored.rows) };
  for (const [pin, rows] of stored.pins) yield { path: pinPath(pin), content: eventLines(rows) };
}
