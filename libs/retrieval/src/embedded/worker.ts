import { workerData } from 'node:worker_threads';
import { codeOf, messageOf, Refusal } from '#errors';
import { serve } from '../serve.js';
import type { Assignment } from './embedded-store.js';
import { openReader } from './reader.js';
import { openWriter } from './writer.js';

const { role, files } = workerData as Assignment;

serve(role === 'writer' ? openWriter(files) : openReader(files), (error) => {
  if (error instanceof Refusal) return error.message;
  const remedy = /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '')
    ? `. Stop the server and delete ${files.index}, which is then built again.`
    : '';
  return `The search index failed: ${messageOf(error)}${remedy}`;
});
