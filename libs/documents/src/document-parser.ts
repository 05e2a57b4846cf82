import { packagePath, type Redact, type Settings } from '#config';
import { Refusal } from '#errors';
import type { Manuscript, Reading } from '#manuscript';
import { FIXED_LIMITS, refuseLargeFile, type Limits } from './limits.js';
import { askMineru, MINERU_READS } from './mineru/ask-mineru.js';
import type { DocumentFile, Parsed } from './parsed.js';
import type { Sheet, SheetSearch } from './sheets/sheet.js';
import type { Outcome } from './workers/messages.js';
import { WorkerPool } from './workers/pool.js';

export interface ParseOptions {
  /** Keeps the file from a MinerU that is not marked internal. */
  readonly confidential?: boolean | undefined;
  /** For work in the background, which waits its turn where a person's request is refused. */
  readonly patient?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Turns files into Markdown. It starts no worker until it is given one. */
export class DocumentParser {
  private readonly pool: WorkerPool;
  private readonly closing = new AbortController();

  constructor(
    private readonly settings: Pick<Settings, 'documents' | 'proxy'>,
    private readonly redact: Redact,
    limits: Partial<Limits> = {},
  ) {
    const { workers, memoryMb, timeoutMs } = settings.documents;
    const all = { ...FIXED_LIMITS, workers, memoryMb, timeoutMs, ...limits };
    this.pool = new WorkerPool(packagePath('dist/programs/parser.js'), all);
  }

  /** A `Refusal` says why the file cannot be used or, if `unavailable`, that it may work later. */
  async parse(file: DocumentFile, options: ParseOptions = {}): Promise<Parsed> {
    const { bytes, name, contentType } = file;
    refuseLargeFile(bytes.length);
    const signal = AbortSignal.any([
      this.closing.signal,
      ...(options.signal ? [options.signal] : []),
    ]);
    // Always first, so that MinerU is sent nothing that is encrypted, damaged or over a limit.
    const own = await this.pool.run(
      { file: { bytes, name, contentType } },
      signal,
      options.patient,
    );

    const { mineru } = this.settings.documents;
    const extension = mineru && forMineru(own, mineru.use);
    if (!mineru || !extension) return settle(own);
    if (options.confidential && !mineru.internal) {
      return settle(own, ' It is confidential, and MinerU is not marked internal.');
    }
    const access = { mineru, proxy: this.settings.proxy, redact: this.redact };
    const reply = await askMineru(access, { bytes, extension }, signal);
    return settle(await this.pool.run({ reply }, signal, true));
  }

  /** A DOCX or Markdown file as an article's text. It never goes to MinerU. */
  async readManuscript(bytes: Uint8Array): Promise<Reading> {
    refuseLargeFile(bytes.length);
    const outcome = await this.pool.run({ edited: bytes }, this.closing.signal);
    if ('reading' in outcome) return outcome.reading;
    throw failureOf(outcome);
  }

  /** The table in a CSV or XLSX file. */
  async readSheet(bytes: Uint8Array, search: SheetSearch): Promise<Sheet> {
    refuseLargeFile(bytes.length);
    const outcome = await this.pool.run({ spreadsheet: bytes, search }, this.closing.signal);
    if ('sheet' in outcome) return outcome.sheet;
    throw failureOf(outcome);
  }

  /** In a worker, since a long article takes a second or so. */
  async writeDocx(manuscript: Manuscript): Promise<Uint8Array> {
    const outcome = await this.pool.run({ manuscript }, this.closing.signal);
    if ('written' in outcome) return outcome.written;
    throw failureOf(outcome);
  }

  async close(): Promise<void> {
    this.closing.abort(new Refusal('unavailable', 'The server is stopping. Try again.'));
    await this.pool.close();
  }
}

/** The kind of file to send it as, if it is one for MinerU. */
function forMineru(outcome: Outcome, use: 'scans' | 'all'): string | undefined {
  if ('refused' in outcome) return MINERU_READS.find((kind) => kind === outcome.extension);
  if (!('parsed' in outcome)) return undefined;
  const { format, warnings = [] } = outcome.parsed;
  return format === 'pdf' && (use === 'all' || warnings.length > 0) ? 'pdf' : undefined;
}

function settle(outcome: Outcome, note = ''): Parsed {
  if ('parsed' in outcome) return outcome.parsed;
  throw failureOf(outcome, note);
}

function failureOf(outcome: Outcome, note = ''): Error {
  if ('refused' in outcome) return new Refusal(outcome.refused, outcome.message + note);
  return new Error('A worker answered another job than the one that it was given');
}
