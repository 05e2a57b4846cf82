import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Principal } from '#access';
import { DocumentParser, type SheetRow } from '#documents';
import { Pipelines } from '#engine';
import { parseOrRefuse, Refusal } from '#errors';
import { Erased } from '#event-log';
import { Knowledge } from '#knowledge';
import { CreateTask, CreateTaskHandler, NewTask, targetFor, TaskStreams } from '#task-api';
import { newTaskId } from '#tasks';
import { cutTo } from '#text';
import { isLasting } from '../lasting.js';
import { BRIEF, columnsOf, layOut } from '../sheet/columns.js';
import { defaultsOf, inSheetWords, requestOf, valuesIn } from '../sheet/requests.js';
import { InvalidSheet, MAX_CHARACTERS, MAX_ROWS } from './preview.js';
import type { Preview, PreviewRow, SheetOptions } from './preview.js';
import { keyOf, type UploadedRow } from './upload.js';
import { Uploads } from './uploads.js';

const OPENING = 200;

export interface Examined {
  readonly preview: Preview;
  /** The rows that are new. */
  readonly fresh: readonly UploadedRow[];
}

/** Reads a sheet of briefs, and holds each row to the checks of a single new task. */
@Injectable()
export class Intake {
  constructor(
    private readonly parser: DocumentParser,
    private readonly pipelines: Pipelines,
    private readonly knowledge: Knowledge,
    private readonly creation: CreateTaskHandler,
    private readonly streams: TaskStreams,
    private readonly uploads: Uploads,
  ) {}

  /** Writes nothing. */
  async examine(bytes: Uint8Array, options: SheetOptions, by: Principal): Promise<Examined> {
    const { sheet: name, encoding, dateOrder, ...rest } = options;
    const { round, ignoreUnknown, budget: _budget, ...given } = rest;
    const pipelines = await this.pipelines.all();
    const names = { pipelines, bases: await this.knowledge.basesFor(by, null) };
    const columns = columnsOf(pipelines);
    const defaults = defaultsOf(given, columns, names);
    const search = { name, encoding, maxRows: MAX_ROWS, maxCharacters: MAX_CHARACTERS };
    const sheet = await this.parser.readSheet(bytes, { headings: BRIEF.names, ...search });
    const { placed, unknown } = layOut(sheet, columns);
    // A form may number its empty rows. Where two lists were pasted together, the header comes again.
    const body = sheet.rows.filter(
      (row) => placed.some(({ index }) => row.cells[index]) && !isSame(row, sheet.header),
    );
    if (body.length === 0) throw new Refusal('invalid', 'It has no briefs under its header.');

    const [rows, fresh]: [PreviewRow[], UploadedRow[]] = [[], []];
    const seen = new Map<string, number>();
    for (const line of body) {
      // SQLite answers without ever yielding to other requests.
      await breathe();
      const { values, errors } = valuesIn(line, placed, names, dateOrder);
      const request = requestOf(values, defaults);
      const [row, key] = [line.number, keyOf(requestOf(values, new Map()), round)];
      const taskId = newTaskId({ actor: by.actor, idempotencyKey: key });
      const repeats = errors.length === 0 ? (seen.get(key) ?? null) : null;
      const exists = errors.length === 0 && (await this.exists(taskId));
      let target = (request['target'] as string | undefined) ?? null;
      try {
        const asked = parseOrRefuse(NewTask, { ...request, start: false });
        target = targetFor(pipelines, asked).pipeline.target;
        await this.creation.prepare(new CreateTask(asked, by));
      } catch (error) {
        if (!isLasting(error)) throw error;
        // A task that exists is not made again, so it is no matter if it no longer could be.
        const faults = exists ? [] : inSheetWords(error.message, values, [...placed, ...columns]);
        // A cell that could not be read is missing from the request, which is no second fault.
        const named = errors.map((fault) => fault.slice(0, fault.indexOf(': ') + 2));
        errors.push(...faults.filter((fault) => !named.some((name) => fault.startsWith(name))));
      }
      const state =
        errors.length > 0 ? 'invalid' : repeats ? 'repeated' : exists ? 'exists' : 'new';
      if (state === 'new' || state === 'exists') seen.set(key, row);
      if (state === 'new') fresh.push({ row, key, request });
      const brief = cutTo(String(request['brief']), OPENING);
      const task = { taskId: state === 'invalid' ? null : taskId, repeats };
      rows.push({ row, state, brief, target: target?.slice(0, 100) ?? null, ...task, errors });
    }

    const counts = { new: 0, exists: 0, repeated: 0, invalid: 0 };
    for (const { state } of rows) counts[state]++;
    const preview = {
      isValid: counts.invalid === 0 && (unknown.length === 0 || ignoreUnknown === 'true'),
      sheet: sheet.name,
      otherSheets: sheet.others,
      headerRow: sheet.header.number,
      columns: placed.map(({ heading, path }) => ({ heading, field: path })),
      unknownColumns: unknown,
      counts,
      rows,
    };
    return { preview, fresh };
  }

  /** Makes tasks of the new rows, or of none if any row is invalid. With no new row, no batch. */
  async create(
    bytes: Uint8Array,
    options: SheetOptions,
    by: Principal,
  ): Promise<{ preview: Preview; batchId: string | null }> {
    let { preview, fresh } = await this.examine(bytes, options, by);
    // Half of an earlier upload may have been seen. Its other half belongs in that batch, not this.
    while (await this.uploads.completeAll(by.actor)) {
      ({ preview, fresh } = await this.examine(bytes, options, by));
    }
    if (!preview.isValid) throw new InvalidSheet(preview);
    if (fresh.length === 0) return { preview, batchId: null };
    return { preview, batchId: await this.uploads.add(fresh, options.budget ?? null, by) };
  }

  /** An erased task counts, so that an old sheet does not bring it back. */
  private exists(taskId: string): Promise<boolean> {
    return this.streams
      .exists(taskId)
      .catch((error: unknown) => error instanceof Erased || Promise.reject(error));
  }
}

const isSame = ({ cells }: SheetRow, other: SheetRow): boolean =>
  cells.length === other.cells.length && cells.every((cell, i) => cell === other.cells[i]);
