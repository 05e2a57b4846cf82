import type { Parcel } from '#engine';

/** A parcel whose notes go nowhere. */
export const parcelOf = (given: Partial<Parcel>): Parcel => ({
  channel: 'any',
  taskId: 't1',
  id: 'd1',
  text: 'Tides',
  attachments: [],
  attempt: 1,
  notes: {},
  note: () => Promise.resolve(),
  signal: new AbortController().signal,
  ...given,
});
