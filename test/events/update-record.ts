import { writeFileSync } from 'node:fs';
import { messageOf } from '#errors';
import { logEvents } from '#event-log';
import { eventTypes } from '#platform';
import { extended, readRecord, RECORD_FILE } from './record.js';

try {
  const record = extended(readRecord(), [logEvents, ...eventTypes]);
  writeFileSync(RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
