import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, messageOf, Refusal } from '#errors';
import type { Settings } from './settings.js';

export interface Secrets {
  readonly adminToken: string;
  readonly secretKey: string;
}

export const adminTokenPath = (dataDir: string): string => join(dataDir, 'admin-token');
const secretKeyPath = (dataDir: string): string => join(dataDir, 'secret-key');

/** `SECRET_KEY`, unless it would have to be made. */
export function knownSecretKey({ dataDir, secretKey }: Settings): string | undefined {
  const path = secretKeyPath(dataDir);
  return secretKey ?? (existsSync(path) ? keptSecret(path) : undefined);
}

/** The secrets from the settings or, where unset, from `DATA_DIR`, made at first start. */
export function loadSecrets({ dataDir, adminToken, secretKey }: Settings): Secrets {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return {
      adminToken: adminToken ?? keptSecret(adminTokenPath(dataDir)),
      secretKey: secretKey ?? keptSecret(secretKeyPath(dataDir)),
    };
  } catch (error) {
    throw new Refusal('invalid', `DATA_DIR cannot be used: ${messageOf(error)}`);
  }
}

const randomSecret = (): string => randomBytes(32).toString('hex');

/** The secret in a file, which is made if it is missing. */
export function keptSecret(path: string, make = randomSecret): string {
  if (!existsSync(path)) createSecret(path, make());
  const secret = readFileSync(path, 'utf8').trim();
  if (secret === '') throw new Error(`${path} is empty. Restore it from a backup.`);
  return secret;
}

// Linking a finished file means that processes starting together agree, and none reads half of one.
function createSecret(path: string, secret: string): void {
  const draft = join(dirname(path), `.${randomBytes(8).toString('hex')}.tmp`);
  writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}
