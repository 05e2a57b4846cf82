import { opendir, readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import PQueue from 'p-queue';
import type { Settings } from '#config';
import { refuseLargeFile } from '#documents';
import { messageOf, parseOrRefuse, Refusal } from '#errors';
import { AddDocument, Details, Documents, Indexer, Ingester, isForOne, refused } from '#knowledge';
import { summaryOf, type Intake } from '#knowledge';
import { withPlatform } from '#platform';
import { Retriever } from '#retrieval';
import type { Common } from '../subcommand.js';
import { tell } from '../terminal.js';
import { baseIdOf, caller } from './bases.js';
import { findFiles } from './find-files.js';

const AT_ONCE = 8;
const LOOK_MS = 50;

type Result = Intake & { path: string };
type Verdict = 'added' | 'already there' | 'left out' | 'failed';

function verdictOf({ outcome, status }: Intake): Verdict {
  if (outcome === 'withdrawn' || outcome === 'erased') return 'left out';
  if (status === 'failed') return 'failed';
  return outcome === 'added' ? 'added' : 'already there';
}

export async function add(
  settings: Settings,
  base: string,
  paths: readonly string[],
  { json, ...options }: Common,
): Promise<void> {
  const details = parseOrRefuse(Details, options);
  const { files, skipped } = await findFiles(paths);
  for (const path of skipped)
    tell(`Skipped ${path}: not a PDF, DOCX, HTML, Markdown or text file.`);
  if (files.length === 0) throw new Refusal('invalid', 'There is no document in that folder.');
  if (files.length > 1 && isForOne(details)) {
    throw new Refusal('invalid', '--title, --url and --supersedes are for one file.');
  }

  const items = await withPlatform(settings, async (context) =>
    addAll(context, await baseIdOf(context, base), files, details),
  );
  const verdicts = items.map(verdictOf);
  const count = (verdict: Verdict): number => verdicts.filter((one) => one === verdict).length;
  const totals = [...new Set(verdicts)].sort().map((verdict) => `${count(verdict)} ${verdict}`);
  console.log(json ? JSON.stringify({ items, skipped }) : `${totals.join(', ')}.`);
  if (count('failed') > 0) process.exitCode = 1;
}

/** This process parses them, unless a server has that job. */
async function addAll(
  context: INestApplicationContext,
  baseId: string,
  files: readonly string[],
  details: Details,
): Promise<Result[]> {
  const waiting = new Set<string>();
  const ingesting = context.get(Ingester).start(waiting);
  const queue = new PQueue({ concurrency: AT_ONCE });
  let finished = 0;

  const addOne = async (path: string): Promise<Intake> => {
    const offer = { ...details, name: basename(path), bytes: await read(path) };
    return context.get(CommandBus).execute(new AddDocument(baseId, offer, caller));
  };
  const parsed = async (item: Intake): Promise<Intake> => {
    const { id } = item;
    if (id === null || item.status !== 'processing') return item;
    for (waiting.add(id); ; await sleep(LOOK_MS)) {
      const document = await context.get(Documents).find(id);
      const { status, error } = document ? summaryOf(document) : item;
      if (status === 'processing') continue;
      waiting.delete(id);
      return { ...item, status, error };
    }
  };
  const jobs = files.map((path) => async (): Promise<Result> => {
    const item = await addOne(path)
      .then(parsed)
      .catch((error: unknown) => refused(basename(path), error));
    const place = `${++finished}`.padStart(`${files.length}`.length);
    const outcome = item.error
      ? `${verdictOf(item)}. ${item.error}`
      : `${verdictOf(item)}, ${item.id}`;
    tell(`[${place}/${files.length}] ${path}: ${outcome}`);
    return { path, ...item };
  });
  try {
    const results = await queue.addAll(jobs);
    await context.get(Indexer).catchUp();
    await context
      .get(Retriever)
      .catchUp()
      .catch((error: unknown) => {
        tell(
          `Search by meaning is incomplete until a server or a later "add" catches up. ${messageOf(error)}`,
        );
      });
    return results;
  } finally {
    queue.clear();
    await ingesting.stop();
  }
}

async function read(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    // Only a folder that could not be listed gets here, and this says why.
    if (file.isDirectory()) await (await opendir(path)).close();
    if (!file.isFile()) throw new Error('It is not a regular file.');
    refuseLargeFile(file.size);
    return await readFile(path);
  } catch (error) {
    throw new Refusal('invalid', messageOf(error));
  }
}
