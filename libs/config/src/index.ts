export type { OidcSettings } from './access.js';
export type { WebhookSettings, WechatSettings, WordpressSettings } from './channels.js';
export type { MineruSettings } from './documents.js';
export { Endpoints, sameOrigin, type Endpoint } from './endpoints.js';
export { readEnvironment } from './environment.js';
export type { McpSettings } from './mcp.js';
export { isLoopback } from './mysql-tls.js';
export { NOTICE_SERVICES } from './notices.js';
export type { NoticeDestination, NoticeService, NoticeSettings } from './notices.js';
export { providers, tiers } from './providers.js';
export type { Provider, StructuredMode, Tier } from './providers.js';
export { credentialsOf, redactor, type Redact } from './redact.js';
export type { EmbeddingSettings, MilvusSettings, RerankSettings } from './retrieval.js';
export {
  adminTokenPath,
  keptSecret,
  knownSecretKey,
  loadSecrets,
  type Secrets,
} from './secrets.js';
export {
  parseSettings,
  proofFilesIn,
  type Environment,
  type ModelSettings,
  type MysqlSettings,
  type Settings,
} from './settings.js';
export { Domain, type SearchSettings } from './web.js';
export { Variables } from './variables.js';
export { packagePath, productVersion } from './package-root.js';
export { keepHeapSmall } from './heap.js';
export type { RedisSettings } from './cluster.js';
export type { TraceReceiver, TracingSettings } from './tracing.js';
