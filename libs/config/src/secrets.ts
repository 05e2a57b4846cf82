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

/** The secrets from the settings or, where unset, from `DATA_DIR`, made at first start. */
export function loadSecrets({ dataDir, adminToken, secretKey }: Settings): Secrets {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return {
      adminToken: adminToken ?? keptSecret(adminTokenPath(dataDir)),
      secretKey: secretKey ?? keptSecret(join(dataDir, 'secret-key')),
    };
  } catch (error) {
    throw new Refusal('invalid', `DATA_DIR cannot be used: ${messageOf(error)}`);
  }
}

function keptSecret(path: string): string {
  if (!existsSync(path)) createSecret(path);
  const secret = readFileSync(path, 'utf8').trim();
  if (secret === '') throw new Error(`${path} is empty. Restore it from a backup.`);
  return secret;
}

// Linking a finished file means that processes starting together agree, and none reads half of one.
function createSecret(path: string): void {
  const draft = join(dirname(path), `.${randomBytes(8).toString('hex')}.tmp`);
  writeFileSync(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}
