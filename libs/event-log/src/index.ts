// Emmett is imported in this library only.
export {
  DeciderSpecification,
  isExpectedVersionConflictError as isConflict,
  type Command,
  type Decider,
} from '@event-driven-io/emmett';
export { EmmettStore } from './emmett-store.js';
export { BLANK, ERASED, Erased, type ErasureEvent } from './erasure.js';
export { classOf, EventFault } from './event-fault.js';
export { decodeStream, EventLog, logEvents } from './event-log.js';
export { eventType } from './events.js';
export type { EventOf, EventTypes, NewEvent, Origin, Recorded } from './events.js';
export { ExactRows, type RawRow } from './exact-rows.js';
export { handleCommand } from './handle-command.js';
export { newOrigin, originOf, type Caller } from './origin.js';
export type { Notice } from './rows.js';
export type { Erasures, Interest, Stretch } from './stretch.js';
export { Restoration } from './restoration.js';
export { digestOf, entryOf, Seal } from './seal.js';
export { eventLogTable, type EventColumns, type EventRow } from './tables.js';
export { unchanged } from './events.js';
