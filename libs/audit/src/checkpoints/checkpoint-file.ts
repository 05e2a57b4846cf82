import { existsSync, readFileSync, statSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { describeIssues, messageOf, Refusal } from '#errors';
import { decodeText, parseJson } from '#text';
import { linesOf } from '../json-lines.js';
import { Checkpoint } from './checkpoint.js';

/** Room for the last line, and for a torn one after it. */
const TAIL_BYTES = 4096;
const MAX_KEPT_BYTES = 256 * 1024 * 1024;
const REMEDY = 'Restore the file, or move it away to have the log signed again.';

export const checkpointLine = (checkpoint: Checkpoint): string => `${JSON.stringify(checkpoint)}\n`;

/** Checkpoints as JSON Lines, oldest first. A last line with no end was torn by a crash, and is none. */
export class CheckpointFile {
  constructor(readonly path: string) {}

  async last(): Promise<Checkpoint | undefined> {
    if (!existsSync(this.path)) return undefined;
    const { text } = await this.using('r', wholeLinesAtEnd);
    const line = text.trimEnd().split('\n').at(-1);
    return line ? parseCheckpoint(line, `The last line of ${this.path}`, REMEDY) : undefined;
  }

  /** Those that cover at most `events`, so that a reader is not overtaken by a writer. */
  async *upTo(events: number): AsyncGenerator<Checkpoint, undefined> {
    if (events === 0) return;
    for await (const lines of linesOf(this.path)) {
      for (const { text, number } of lines.filter(({ ended }) => ended)) {
        const checkpoint = parseCheckpoint(text, `Line ${number} of ${this.path}`, REMEDY);
        if (checkpoint.events <= events) yield checkpoint;
      }
    }
  }

  /** The caller holds the file's lock. */
  append(checkpoint: Checkpoint): Promise<void> {
    return this.using('a+', async (file) => {
      const { end, size } = await wholeLinesAtEnd(file);
      if (end < size) await file.truncate(end);
      await file.appendFile(checkpointLine(checkpoint));
      await file.datasync();
    });
  }

  private async using<T>(flags: string, work: (file: FileHandle) => Promise<T>): Promise<T> {
    const file = await open(this.path, flags, 0o600).catch((error: unknown) => {
      throw new Refusal('unavailable', `The checkpoint file cannot be used: ${messageOf(error)}`);
    });
    return work(file).finally(() => file.close());
  }
}

async function wholeLinesAtEnd(
  file: FileHandle,
): Promise<{ text: string; end: number; size: number }> {
  const { size } = await file.stat();
  const start = Math.max(size - TAIL_BYTES, 0);
  const { buffer } = await file.read(Buffer.alloc(size - start), 0, size - start, start);
  const length = buffer.lastIndexOf('\n') + 1;
  // No torn checkpoint is this long, so the file is something else, and must not be cut.
  const whole = length === 0 && start > 0 ? buffer.length : length;
  return { text: buffer.toString('utf8', 0, whole), end: start + whole, size };
}

function parseCheckpoint(text: string, where: string, remedy?: string): Checkpoint {
  const value = parseJson(text);
  const { data, error } = Checkpoint.safeParse(value);
  if (data) return data;
  const cause = value === undefined ? 'It is not valid JSON.' : describeIssues(error.issues);
  throw new Refusal('invalid', `${where} is not a checkpoint. ${remedy ?? cause}`);
}

/** What an auditor kept: one checkpoint in any layout, or a copy of the whole file. */
export function readKept(path: string): Checkpoint[] {
  let text: string;
  try {
    if (statSync(path).size > MAX_KEPT_BYTES) throw new Error('it is over the limit of 256 MiB');
    text = decodeText(readFileSync(path)).trim();
  } catch (error) {
    throw new Refusal('invalid', `Cannot read ${path}: ${messageOf(error)}`);
  }
  if (parseJson(text) !== undefined || text === '') return [parseCheckpoint(text, path)];
  return text
    .split(/[\r\n]+/)
    .map((line, index) => parseCheckpoint(line, `Line ${index + 1} of ${path}`));
}
