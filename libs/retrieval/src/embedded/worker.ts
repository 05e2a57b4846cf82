import { parentPort, workerData } from 'node:worker_threads';
import { codeOf, messageOf, Refusal } from '#errors';
import { openReader } from './reader.js';
import type { Answer, Assignment, Call } from './thread.js';
import { openWriter } from './writer.js';

const { role, files } = workerData as Assignment;
const methods: object = role === 'writer' ? openWriter(files) : openReader(files);

function answer({ id, method, args }: Call): Answer {
  try {
    return {
      id,
      result: (Reflect.get(methods, method) as (...all: unknown[]) => unknown)(...args),
    };
  } catch (error) {
    const remedy = /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '')
      ? `. Stop the server and delete ${files.index}, which is then built again.`
      : '';
    const lead = error instanceof Refusal ? '' : 'The search index failed: ';
    return { id, fault: lead + messageOf(error) + remedy };
  }
}

parentPort?.on('message', (call: Call) => parentPort?.postMessage(answer(call)));
