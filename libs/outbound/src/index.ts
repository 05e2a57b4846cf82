export { Overdue, withDeadline } from './deadline.js';
export { OpenAiClients } from './openai-clients.js';
export { ServiceClient, Unanswered } from './service-client.js';
export type { ServiceReply, ServiceRequest } from './service-client.js';
export { signedHeaders } from './signed-webhook.js';
export { retryAfterMs } from './retry-after.js';
