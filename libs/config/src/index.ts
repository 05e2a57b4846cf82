export { readEnvironment } from './environment.js';
export { providerNames, providers, type Provider } from './providers.js';
export { credentialsOf, redactor, type Redact } from './redact.js';
export { adminTokenPath, loadSecrets, type Secrets } from './secrets.js';
export {
  parseSettings,
  type Endpoint,
  type Environment,
  type ModelSettings,
  type MysqlSettings,
  type Settings,
} from './settings.js';
export { Variables } from './variables.js';
export { packagePath, productVersion } from './package-root.js';
