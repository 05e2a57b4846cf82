export { SharedRedis } from './shared-redis.js';
export { examineRedis, type RedisFacts } from './examine.js';
