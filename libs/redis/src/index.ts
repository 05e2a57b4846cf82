export { SharedRedis } from './shared-redis.js';
