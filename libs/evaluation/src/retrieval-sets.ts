import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { Refusal } from '#errors';
import { MAX_QUERY_LENGTH } from '#retrieval';
import { parseJsonLines, readTextFile } from './json-lines.js';

const Id = z.union([z.string().min(1), z.int().transform(String)], 'must be a string or a number');
const Passage = z.object({ id: Id, title: z.string().nullish(), text: z.string() });
const Question = z.object({
  text: z.string().trim().min(1, 'is blank').max(MAX_QUERY_LENGTH),
  relevant: z.array(Id).min(1, 'must name a passage'),
});
export type Question = z.infer<typeof Question>;

export interface RetrievalSet {
  readonly corpus: readonly z.infer<typeof Passage>[];
  readonly queries: readonly { readonly name: string; readonly questions: Question[] }[];
}

const CORPUS = 'corpus.jsonl';

/** The folder's own set, or else those of the folders in it. */
export async function readRetrievalSets(folder: string): Promise<RetrievalSet[]> {
  const isSet = (path: string): boolean => existsSync(join(path, CORPUS));
  const folders = isSet(folder) ? [folder] : pathsIn(folder).filter(isSet);
  if (folders.length > 0) return Promise.all(folders.map(readSet));
  throw new Refusal('invalid', `There is no ${CORPUS} in ${folder}, or in a folder in it.`);
}

function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  } catch {
    throw new Refusal('invalid', `${folder} is not a folder that can be read.`);
  }
}

async function readSet(folder: string): Promise<RetrievalSet> {
  const path = join(folder, CORPUS);
  const ids = new Set<string>();
  const corpus = parseJsonLines(path, await readTextFile(path), Passage).map(({ place, value }) => {
    if (ids.has(value.id)) throw new Refusal('invalid', `${place}: "${value.id}" is used twice.`);
    ids.add(value.id);
    return value;
  });

  const files = pathsIn(folder).filter((file) => /^queries.*\.jsonl$/.test(basename(file)));
  if (files.length === 0) throw new Refusal('invalid', `There is no queries.jsonl in ${folder}.`);
  const queries = files.map(async (file) => ({
    name: `${basename(resolve(folder))}/${basename(file, '.jsonl')}`,
    questions: parseJsonLines(file, await readTextFile(file), Question).map(({ place, value }) => {
      const unknown = value.relevant.find((id) => !ids.has(id));
      if (unknown === undefined) return value;
      throw new Refusal('invalid', `${place}: "${unknown}" is not in ${CORPUS}.`);
    }),
  }));
  return { corpus, queries: await Promise.all(queries) };
}
