#!/usr/bin/env node
import { program } from './program.js';

// Read only when it is asked for, so that --help stays instant.
const version = process.argv.includes('--version')
  ? (await import('#config')).productVersion()
  : '';
program.version(version, '--version', 'print the version');

await program.parseAsync();
