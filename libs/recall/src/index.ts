export { RecallModule } from './recall.module.js';
export { Recaller } from './recaller.js';
export { tracesProjection } from './traces-projection.js';
export { isUrlWithdrawn, recallEvents } from './withdrawals.js';
