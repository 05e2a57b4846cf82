export type { Network } from './fetch/network.js';
export type { FetchedPage, PageRequest } from './fetch/fetch-page.js';
export type { WebQuery, WebResult, WebResults } from './search/provider.js';
export { rankByTrust, type Trust } from './trust.js';
export { canonicalUrl, isUnder } from './urls.js';
export { Web } from './web.js';
export { dial, type DialRules } from './dial.js';
export { isAllowed } from './fetch/guard.js';
