// The program that a worker runs: one file at a time, until its parent lets go.
import { Worker } from 'node:worker_threads';
import { messageOf, Refusal } from '#errors';
import { NeedsOcr } from '../failures.js';
import { readDocument } from '../read-document.js';
import { OVER_MEMORY, type Outcome, type Request } from './messages.js';

// V8's limit does not count buffers, which is where an inflated stream goes. A parser that is busy
// would never look, nor notice that its parent had died, so a thread does both.
const WATCH = `
  const { limit, parent, words } = require('node:worker_threads').workerData;
  setInterval(() => {
    const isOver = process.memoryUsage.rss() > limit;
    if (isOver) require('node:fs').writeSync(2, words);
    if (isOver || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, 100);`;
const limit = Number(process.argv[2]) * 2 ** 20;
const workerData = { limit, parent: process.ppid, words: OVER_MEMORY };
new Worker(WATCH, { eval: true, workerData }).unref();

async function outcomeOf(request: Request): Promise<Outcome> {
  try {
    if ('file' in request) return { parsed: await readDocument(request.file, request.limits) };
    if ('edited' in request) {
      const { readManuscript } = await import('../read-manuscript.js');
      return { reading: await readManuscript(request.edited, request.limits) };
    }
    if ('spreadsheet' in request) {
      const { readSheet } = await import('../sheets/read-sheet.js');
      return { sheet: await readSheet(request.spreadsheet, request.search, request.limits) };
    }
    if ('manuscript' in request) {
      const { toDocx } = await import('#manuscript');
      return { written: await toDocx(request.manuscript) };
    }
    const { readReply } = await import('../mineru/read-reply.js');
    return { parsed: await readReply(request.reply, request.limits) };
  } catch (error) {
    if (error instanceof Refusal) {
      const ocr = error instanceof NeedsOcr && { extension: error.extension };
      return { refused: error.kind, message: error.message, ...ocr };
    }
    const cause = messageOf(error).slice(0, 200);
    return { refused: 'invalid', message: `It could not be parsed (${cause}). Export it again.` };
  }
}

process.on('message', (request: Request) => {
  void outcomeOf(request).then((outcome) => process.send?.(outcome));
});
process.on('disconnect', () => process.exit());
// pdf.js leaves some promises of a damaged file unhandled, and reports the damage by another.
process.on('unhandledRejection', () => undefined);
