import { hash } from 'node:crypto';
import { digestOf, type EventRow, type Seal } from '#event-log';
import { isTaskId } from '#tasks';

/** As many tasks as a server runs at once by default. */
const LANES = 32;
const BEGINNING = Date.parse('2026-01-01T00:00:00Z');
const MS_BETWEEN_EVENTS = 1000;

export const taskIdOf = (copy: number): string => hash('sha256', `task ${copy}`).slice(0, 20);
export const timeOf = (id: number): string =>
  new Date(BEGINNING + id * MS_BETWEEN_EVENTS).toISOString();

/** A valid log of at least `events` rows: whole copies of the real tasks, interleaved. */
export function* replicate(real: EventRow[], events: number, seal: Seal): Generator<EventRow> {
  let id = 0;
  const placed = (row: EventRow): EventRow => {
    const next = { ...row, id: ++id, ts: timeOf(id) };
    return { ...next, mac: seal.mac(next) };
  };
  for (const row of real) if (!isTaskId(row.streamId)) yield placed(row);

  const ids = [...new Set(real.map(({ streamId }) => streamId).filter(isTaskId))];
  const tasks = ids.map((taskId) => real.filter(({ streamId }) => streamId === taskId));
  let lanes: EventRow[][] = [];
  for (let [copy, planned] = [0, id]; planned < events || lanes.length > 0;) {
    for (; lanes.length < LANES && planned < events; copy++) {
      const task = tasks[copy % tasks.length] ?? [];
      const streamId = taskIdOf(copy);
      lanes.push(task.map((row) => renamed(row, streamId)));
      planned += task.length;
    }
    for (const lane of lanes) yield* lane.splice(0, 3).map(placed);
    lanes = lanes.filter((lane) => lane.length > 0);
  }
}

function renamed(row: EventRow, streamId: string): EventRow {
  if (!row.payload.includes(row.streamId)) return { ...row, streamId };
  const payload = row.payload.replaceAll(row.streamId, streamId);
  return { ...row, streamId, payload, digest: digestOf(payload) };
}
