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
    return variablesIn(decodeText(readFileSync(path)));
  } catch (error) {
    throw new Refusal('invalid', `Cannot read the settings in ${path}: ${messageOf(error)}`);
  }
}

/**
 * Node 20 takes whatever stands between two settings, such as a line of spaces or an indented
 * comment, as the start of the second one's name, which would lose that setting without a word.
 */
function variablesIn(text: string): Environment {
  const lines = text.split(/\r\n?|\n/).map((line) => `${line.trim()}\n`);
  const pairs = Object.entries(parseEnv(lines.join('')));
  return Object.fromEntries(
    pairs.map(([name, value]) => [name.slice(name.lastIndexOf('\n') + 1), value]),
  );
}
