export {
  bodyOf,
  EXTRACTIVE,
  Reply,
  type ChatBody,
  type ChatRequest,
  type Message,
} from './chat.js';
export { modelEvents, type ModelEvent } from './events.js';
export { ModelFault } from './faults.js';
export { costOf, metered } from './metering.js';
export { httpTransport, ModelClient } from './model-client.js';
export type { Journal, Transport, Waiter } from './model-client.js';
export type { Limits, TakeTurn, Turn } from './turns.js';
