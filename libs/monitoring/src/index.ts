export { Monitor } from './monitor.js';
export type { Exchange } from './exchange.js';
