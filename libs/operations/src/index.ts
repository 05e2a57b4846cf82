export { DailyTotals } from './figures/daily-totals.js';
export { figuresProjection } from './figures/figures-projection.js';
export { OperationsModule } from './operations.module.js';
export { examineModels } from './doctor/examine-models.js';
export type { Finding } from './doctor/finding.js';
export { judgeFolder, judgeMysql, judgeRedis, unreachable } from './doctor/judge-servers.js';
