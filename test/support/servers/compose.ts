// Runs docker-compose with the given arguments. Its `config` command needs no Docker engine.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { binaries } from './binaries.js';

const name = 'docker-compose';
const bin = await binaries({ name, spec: name, variable: 'DOCKER_COMPOSE_BIN' });
const { status, error } = spawnSync(join(bin, name), process.argv.slice(2), { stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
