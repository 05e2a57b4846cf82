import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { messageOf, Refusal } from '#errors';
import { decodeText } from '#text';
import type { Environment } from './settings.js';

/** `.env`, then `.env.<PROFILE>`, then the process's own variables: the last one wins. */
export function readEnvironment(folder: string, variables: Environment): Environment {
  const basePath = join(folder, '.env');
  const base = existsSync(basePath) ? readVariables(basePath) : {};
  const profile = variables['PROFILE'] ?? base['PROFILE'];
  const overlay = profile ? readVariables(join(folder, `.env.${profile}`)) : {};
  const given: Environment = { ...base, ...overlay, ...variables };
  return ['MYSQL_PASSWORD', 'MYSQL_TLS_CA'].reduce(withFileOf, given);
}

// A file is how containers share a secret. The variable itself comes first.
function withFileOf(environment: Environment, name: string): Environment {
  const path = environment[`${name}_FILE`];
  if (!path || environment[name]) return environment;
  try {
    return { ...environment, [name]: readFileSync(path, 'utf8').replace(/\r?\n$/, '') };
  } catch (error) {
    throw new Refusal('invalid', `Cannot read ${name}_FILE: ${messageOf(error)}`);
  }
}

function readVariables(path: string): Environment {
  try {
    return parseEnv(decodeText(readFileSync(path))) as Environment;
  } catch (error) {
    throw new Refusal('invalid', `Cannot read the settings in ${path}: ${messageOf(error)}`);
  }
}
