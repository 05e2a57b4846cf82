// Installs the servers that the tests start, so that the download can overlap other work.
import { binaries } from './binaries.js';
import { MYSQL } from './mysql.js';
import { VALKEY } from './valkey.js';

for (const server of [MYSQL, VALKEY]) await binaries(server);
