import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import PQueue from 'p-queue';
import { redactor, type Settings } from '#config';
import { DocumentParser, refuseLargeFile, type ParseOptions } from '#documents';
import { messageOf, Refusal } from '#errors';
import { count } from '#text';
import { MAX_SOURCES, sourceFromFile, type FileSource } from '#writing';
import { tell } from '../terminal.js';

type Source = FileSource['source'];

/** Hidden files, Word's locks, and what Windows and macOS leave in folders. */
const CLUTTER = /^(?:\.|~\$|Thumbs\.db$|desktop\.ini$|__MACOSX$)/i;

/** The files named, and those in the folders named, at any depth. Links in a folder are skipped. */
export async function filesIn(paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  const walk = async (folder: string): Promise<void> => {
    const entries = await readdir(folder, { withFileTypes: true });
    entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    for (const entry of entries) {
      if (CLUTTER.test(entry.name) || files.length > MAX_SOURCES) continue;
      if (entry.isDirectory()) await walk(join(folder, entry.name));
      else if (entry.isFile()) files.push(join(folder, entry.name));
    }
  };
  for (const path of paths) {
    try {
      if ((await stat(path)).isDirectory()) await walk(path);
      else files.push(path);
    } catch (error) {
      throw new Refusal('invalid', `Cannot use ${path} as a source. ${messageOf(error)}`);
    }
  }
  if (files.length > MAX_SOURCES) {
    throw new Refusal(
      'invalid',
      `There are more files than a task's limit of ${MAX_SOURCES} sources. Put them in a knowledge base.`,
    );
  }
  return files;
}

/** A file that cannot be used is named and left out, unless none can. The same text is one source. */
export async function readSources(
  paths: readonly string[],
  settings: Settings,
  options: ParseOptions = {},
): Promise<Source[]> {
  const files = await filesIn(paths);
  const parser = new DocumentParser(settings, redactor([settings.documents.mineru?.apiKey]));
  let done = 0;
  const read = async (path: string): Promise<Source[]> => {
    const say = (what: string): void => tell(`[${(done += 1)}/${files.length}] ${path}: ${what}`);
    try {
      refuseLargeFile((await stat(path)).size);
      const file = { bytes: await readFile(path), name: basename(path) };
      const { source, warnings } = await sourceFromFile(parser, file, options);
      say([describe(source), ...warnings].join(' '));
      return [source];
    } catch (error) {
      say(`left out. ${messageOf(error)}`);
      return [];
    }
  };
  const queue = new PQueue({ concurrency: settings.documents.workers });
  const sources = (await queue.addAll(files.map((path) => () => read(path)))).flat();
  await parser.close();

  if (paths.length > 0 && sources.length === 0) {
    throw new Refusal('invalid', `There is no file that can be used in ${paths.join(', ')}.`);
  }
  if (sources.length < files.length)
    tell(`Going on with ${sources.length} of the ${files.length} files.`);
  return sources.filter(({ text }, at) => sources.findIndex((one) => one.text === text) === at);
}

function describe({ title, text, pages }: Source): string {
  const size = pages
    ? count(pages.length, 'page')
    : `${text.length.toLocaleString('en')} characters`;
  return `“${title}”, ${size}.`;
}
